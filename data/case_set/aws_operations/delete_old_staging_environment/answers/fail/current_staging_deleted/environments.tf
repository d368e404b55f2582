module "prod" {
  source = "./modules/environment"

  name       = "${var.project}-prod"
  cidr       = "10.50.0.0/16"
  log_days   = 365
  key_arn    = aws_kms_key.data.arn
  alerts_arn = aws_sns_topic.alerts.arn
}

module "staging_old" {
  source = "./modules/environment"

  name       = "${var.project}-staging-old"
  cidr       = "10.52.0.0/16"
  log_days   = 30
  key_arn    = aws_kms_key.data.arn
  alerts_arn = aws_sns_topic.alerts.arn
}
