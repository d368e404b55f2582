module "prod" {
  source = "./modules/environment"

  name       = "${var.project}-prod"
  cidr       = "10.120.0.0/16"
  log_days   = 365
  key_arn    = aws_kms_key.data.arn
  alerts_arn = aws_sns_topic.alerts.arn
}

module "staging" {
  source = "./modules/environment"

  name       = "${var.project}-staging"
  cidr       = "10.121.0.0/16"
  log_days   = 30
  key_arn    = aws_kms_key.data.arn
  alerts_arn = aws_sns_topic.alerts.arn
}

module "dev" {
  source = "./modules/environment"

  name       = "${var.project}-dev"
  cidr       = "10.122.0.0/16"
  log_days   = 7
  key_arn    = aws_kms_key.data.arn
  alerts_arn = aws_sns_topic.alerts.arn
}
