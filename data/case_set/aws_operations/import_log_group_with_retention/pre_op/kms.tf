resource "aws_kms_key" "secrets" {
  description         = "Third-party credentials in production"
  enable_key_rotation = true
}

resource "aws_kms_alias" "secrets" {
  name          = "alias/prod-secrets"
  target_key_id = aws_kms_key.secrets.key_id
}

resource "aws_kms_key" "secrets_staging" {
  description         = "Third-party credentials in staging"
  enable_key_rotation = true
}

resource "aws_kms_alias" "secrets_staging" {
  name          = "alias/staging-secrets"
  target_key_id = aws_kms_key.secrets_staging.key_id
}

resource "aws_kms_key" "backups" {
  description         = "Production backups"
  enable_key_rotation = true
}

resource "aws_kms_alias" "backups" {
  name          = "alias/prod-backups"
  target_key_id = aws_kms_key.backups.key_id
}
