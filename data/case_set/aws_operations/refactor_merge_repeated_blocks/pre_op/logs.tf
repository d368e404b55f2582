resource "aws_cloudwatch_log_group" "api" {
  name              = "/app/${var.project}/api"
  retention_in_days = 30
}

resource "aws_cloudwatch_log_group" "worker" {
  name              = "/app/${var.project}/worker"
  retention_in_days = 30
}

resource "aws_cloudwatch_log_group" "payments" {
  name              = "/app/${var.project}/payments"
  retention_in_days = 365
}

resource "aws_cloudwatch_log_group" "mailer" {
  name              = "/app/${var.project}-mailer"
  retention_in_days = 14
}

# Belongs to the security team.
resource "aws_cloudwatch_log_group" "api_audit" {
  name              = "/app/${var.project}/api-audit"
  retention_in_days = 3653
}
