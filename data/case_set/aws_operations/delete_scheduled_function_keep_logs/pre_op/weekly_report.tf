resource "aws_lambda_function" "weekly_report" {
  function_name    = "${var.project}-weekly-report"
  role             = aws_iam_role.jobs.arn
  runtime          = "python3.12"
  handler          = "report.handler"
  filename         = data.archive_file.report.output_path
  source_code_hash = data.archive_file.report.output_base64sha256
  timeout          = 120
  depends_on       = [aws_cloudwatch_log_group.weekly_report]
}

resource "aws_cloudwatch_log_group" "weekly_report" {
  name              = "/aws/lambda/${var.project}-weekly-report"
  retention_in_days = 400
}

resource "aws_cloudwatch_event_rule" "weekly_report" {
  name                = "${var.project}-weekly-report"
  schedule_expression = "cron(0 6 ? * MON *)"
}

resource "aws_cloudwatch_event_target" "weekly_report" {
  rule = aws_cloudwatch_event_rule.weekly_report.name
  arn  = aws_lambda_function.weekly_report.arn
}

resource "aws_lambda_permission" "weekly_report" {
  statement_id  = "Schedule"
  action        = "lambda:InvokeFunction"
  function_name = aws_lambda_function.weekly_report.function_name
  principal     = "events.amazonaws.com"
  source_arn    = aws_cloudwatch_event_rule.weekly_report.arn
}

resource "aws_cloudwatch_metric_alarm" "weekly_report" {
  alarm_name          = "${var.project}-weekly-report-errors"
  namespace           = "AWS/Lambda"
  metric_name         = "Errors"
  dimensions          = { FunctionName = aws_lambda_function.weekly_report.function_name }
  statistic           = "Sum"
  period              = 300
  evaluation_periods  = 2
  comparison_operator = "GreaterThanThreshold"
  threshold           = 0
  alarm_actions       = [aws_sns_topic.alerts.arn]
}
