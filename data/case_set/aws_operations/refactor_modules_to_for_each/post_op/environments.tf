locals {
  environments = {
    prod    = { cidr = "10.120.0.0/16", log_days = 365 }
    staging = { cidr = "10.121.0.0/16", log_days = 30 }
    dev     = { cidr = "10.122.0.0/16", log_days = 7 }
  }
}

module "environment" {
  source = "./modules/environment"

  for_each = local.environments

  name       = "${var.project}-${each.key}"
  cidr       = each.value.cidr
  log_days   = each.value.log_days
  key_arn    = aws_kms_key.data.arn
  alerts_arn = aws_sns_topic.alerts.arn
}
