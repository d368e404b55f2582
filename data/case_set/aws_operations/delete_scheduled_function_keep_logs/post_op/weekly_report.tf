resource "aws_cloudwatch_log_group" "weekly_report" {
  name              = "/aws/lambda/${var.project}-weekly-report"
  retention_in_days = 400
}
