module "prod" {
  source = "./modules/environment"

  name       = "${var.project}-prod"
  cidr       = "10.50.0.0/16"
  log_days   = 365
  key_arn    = aws_kms_key.data.arn
  alerts_arn = aws_sns_topic.alerts.arn
}

module "staging" {
  source = "./modules/environment"

  name       = "${var.project}-staging"
  cidr       = "10.51.0.0/16"
  log_days   = 30
  key_arn    = aws_kms_key.data.arn
  alerts_arn = aws_sns_topic.alerts.arn
}

locals {
  environments = [module.staging, module.prod]
}
