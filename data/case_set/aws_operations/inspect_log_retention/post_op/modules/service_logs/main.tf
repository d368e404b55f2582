resource "aws_cloudwatch_log_group" "app" {
  name              = "/${var.name}/app"
  retention_in_days = var.retention_days
  kms_key_id        = var.key_arn
}

resource "aws_cloudwatch_log_group" "debug" {
  name              = "/${var.name}/debug"
  retention_in_days = min(var.retention_days, 14)
  kms_key_id        = var.key_arn
}
