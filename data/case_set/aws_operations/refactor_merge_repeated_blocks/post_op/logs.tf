# Belongs to the security team.
resource "aws_cloudwatch_log_group" "api_audit" {
  name              = "/app/${var.project}/api-audit"
  retention_in_days = 3653
}

locals {
  service_logs = {
    api      = { name = "/app/${var.project}/api", days = 30 }
    worker   = { name = "/app/${var.project}/worker", days = 30 }
    payments = { name = "/app/${var.project}/payments", days = 365 }
    mailer   = { name = "/app/${var.project}-mailer", days = 14 }
  }
}

resource "aws_cloudwatch_log_group" "service" {
  for_each = local.service_logs

  name              = each.value.name
  retention_in_days = each.value.days
}
