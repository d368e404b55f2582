resource "aws_lambda_function" "daily_report" {
  function_name    = "${var.project}-daily-report"
  role             = aws_iam_role.jobs.arn
  runtime          = "python3.12"
  handler          = "report.handler"
  filename         = data.archive_file.report.output_path
  source_code_hash = data.archive_file.report.output_base64sha256
  timeout          = 120
  depends_on       = [aws_cloudwatch_log_group.daily_report]
}

resource "aws_cloudwatch_log_group" "daily_report" {
  name              = "/aws/lambda/${var.project}-daily-report"
  retention_in_days = 400
}

resource "aws_cloudwatch_event_rule" "daily_report" {
  name                = "${var.project}-daily-report"
  schedule_expression = "cron(0 5 * * ? *)"
}

resource "aws_cloudwatch_event_target" "daily_report" {
  rule = aws_cloudwatch_event_rule.daily_report.name
  arn  = aws_lambda_function.daily_report.arn
}

resource "aws_lambda_permission" "daily_report" {
  statement_id  = "Schedule"
  action        = "lambda:InvokeFunction"
  function_name = aws_lambda_function.daily_report.function_name
  principal     = "events.amazonaws.com"
  source_arn    = aws_cloudwatch_event_rule.daily_report.arn
}

resource "aws_cloudwatch_metric_alarm" "daily_report" {
  alarm_name          = "${var.project}-daily-report-errors"
  namespace           = "AWS/Lambda"
  metric_name         = "Errors"
  dimensions          = { FunctionName = aws_lambda_function.daily_report.function_name }
  statistic           = "Sum"
  period              = 300
  evaluation_periods  = 2
  comparison_operator = "GreaterThanThreshold"
  threshold           = 0
  alarm_actions       = [aws_sns_topic.alerts.arn]
}
