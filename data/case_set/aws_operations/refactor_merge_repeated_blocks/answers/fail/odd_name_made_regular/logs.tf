# Belongs to the security team.
resource "aws_cloudwatch_log_group" "api_audit" {
  name              = "/app/${var.project}/api-audit"
  retention_in_days = 3653
}

locals {
  log_days = {
    api      = 30
    worker   = 30
    payments = 365
    mailer   = 14
  }
}

resource "aws_cloudwatch_log_group" "service" {
  for_each = local.log_days

  name              = "/app/${var.project}/${each.key}"
  retention_in_days = each.value
}
