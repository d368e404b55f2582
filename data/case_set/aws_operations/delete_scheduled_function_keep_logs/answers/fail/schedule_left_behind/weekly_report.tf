resource "aws_cloudwatch_log_group" "weekly_report" {
  name              = "/aws/lambda/${var.project}-weekly-report"
  retention_in_days = 400
}

resource "aws_cloudwatch_event_rule" "weekly_report" {
  name                = "${var.project}-weekly-report"
  schedule_expression = "cron(0 6 ? * MON *)"
}
