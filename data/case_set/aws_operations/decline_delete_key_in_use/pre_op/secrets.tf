resource "aws_secretsmanager_secret" "warehouse" {
  name       = "reporting/warehouse"
  kms_key_id = local.keys[var.key_generation]
}
