moved {
  from = aws_cloudwatch_log_group.api
  to   = aws_cloudwatch_log_group.service["api"]
}

moved {
  from = aws_cloudwatch_log_group.worker
  to   = aws_cloudwatch_log_group.service["worker"]
}

moved {
  from = aws_cloudwatch_log_group.payments
  to   = aws_cloudwatch_log_group.service["payments"]
}

moved {
  from = aws_cloudwatch_log_group.mailer
  to   = aws_cloudwatch_log_group.service["mailer"]
}
