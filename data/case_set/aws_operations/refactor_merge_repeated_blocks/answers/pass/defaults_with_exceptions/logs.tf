# Belongs to the security team.
resource "aws_cloudwatch_log_group" "api_audit" {
  name              = "/app/${var.project}/api-audit"
  retention_in_days = 3653
}

resource "aws_cloudwatch_log_group" "service" {
  for_each = toset(["api", "worker", "payments", "mailer"])

  name              = each.key == "mailer" ? "/app/${var.project}-mailer" : "/app/${var.project}/${each.key}"
  retention_in_days = lookup({ payments = 365, mailer = 14 }, each.key, 30)
}
