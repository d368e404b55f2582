resource "aws_sns_topic" "order_events" {
  for_each = var.environments

  name = "order-events-${each.key}"
  tags = { Environment = each.key }
}

resource "aws_sns_topic" "replay" {
  name = "order-events-prod-replay"
  tags = { Environment = "prod" }
}

resource "aws_sns_topic" "alerts" {
  name = "shop-alerts"
}
