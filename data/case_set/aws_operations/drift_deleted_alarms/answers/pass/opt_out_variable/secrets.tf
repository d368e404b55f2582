# Values are set by hand and never pass through this repository.
resource "aws_secretsmanager_secret" "database" {
  for_each = var.services

  name = "prod/${each.key}/database"
}
