resource "aws_cloudwatch_log_group" "retired" {
  name              = "/aws/lambda/sales-weekly-report"
  retention_in_days = 400
}

moved {
  from = aws_cloudwatch_log_group.weekly_report
  to   = aws_cloudwatch_log_group.retired
}
