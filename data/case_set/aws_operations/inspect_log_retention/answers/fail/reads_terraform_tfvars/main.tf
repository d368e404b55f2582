module "payments" {
  source = "./modules/service_logs"

  name           = "prod/payments"
  retention_days = var.payment_retention_days
  key_arn        = aws_kms_key.regulated.arn
}

module "payments_staging" {
  source = "./modules/service_logs"

  name           = "staging/payments"
  retention_days = var.retention_days
  key_arn        = aws_kms_key.general.arn
}

module "payouts" {
  source = "./modules/service_logs"

  name           = "prod/payouts"
  retention_days = 400
  key_arn        = aws_kms_key.general.arn
}

module "catalog" {
  source = "./modules/service_logs"

  name           = "prod/catalog"
  retention_days = var.retention_days
  key_arn        = aws_kms_key.general.arn
}
