locals {
  log_days = { prod = 365, staging = 30, dev = 7 }
}

module "environment" {
  source = "./modules/environment"

  for_each = local.log_days

  name       = "${var.project}-${each.key}"
  cidr       = "10.${120 + index(keys(local.log_days), each.key)}.0.0/16"
  log_days   = each.value
  key_arn    = aws_kms_key.data.arn
  alerts_arn = aws_sns_topic.alerts.arn
}
