resource "aws_cloudwatch_log_group" "web" {
  name              = "/app/${var.project}"
  retention_in_days = 30
}
