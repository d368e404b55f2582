output "api_log_group" {
  value = aws_cloudwatch_log_group.service["api"].name
}
