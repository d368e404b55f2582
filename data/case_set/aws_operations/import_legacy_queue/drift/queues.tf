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

resource "aws_sqs_queue" "legacy" {
  name                       = "orders-legacy"
  visibility_timeout_seconds = 120
  message_retention_seconds  = 864000
  receive_wait_time_seconds  = 20
  tags                       = { Owner = "finance" }
}

resource "aws_sqs_queue" "legacy_test" {
  name = "orders-legacy-test"
}
