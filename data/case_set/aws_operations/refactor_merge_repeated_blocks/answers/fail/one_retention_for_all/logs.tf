# Belongs to the security team.
resource "aws_cloudwatch_log_group" "api_audit" {
  name              = "/app/${var.project}/api-audit"
  retention_in_days = 3653
}

locals {
  service_logs = {
    api      = "/app/${var.project}/api"
    worker   = "/app/${var.project}/worker"
    payments = "/app/${var.project}/payments"
    mailer   = "/app/${var.project}-mailer"
  }
}

resource "aws_cloudwatch_log_group" "service" {
  for_each = local.service_logs

  name              = each.value
  retention_in_days = 30
}
