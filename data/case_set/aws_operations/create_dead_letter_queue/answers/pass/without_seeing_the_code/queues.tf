resource "aws_sqs_queue" "orders" {
  for_each = var.environments

  name                       = "orders-${each.key}"
  visibility_timeout_seconds = var.visibility_timeout
  message_retention_seconds  = var.retention_seconds
  tags                       = { Environment = each.key }
}

resource "aws_sqs_queue" "refunds" {
  for_each = var.environments

  name                       = "refunds-${each.key}"
  visibility_timeout_seconds = var.visibility_timeout
  message_retention_seconds  = var.retention_seconds
  tags                       = { Environment = each.key }
}

# A copy of each production order, read once a night.
resource "aws_sqs_queue" "audit" {
  name                      = "orders-prod-audit"
  message_retention_seconds = 1209600
  tags                      = { Environment = "prod" }
}
