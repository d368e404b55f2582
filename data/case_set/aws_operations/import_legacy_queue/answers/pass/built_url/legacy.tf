data "aws_caller_identity" "current" {}

import {
  to = aws_sqs_queue.finance
  id = "https://sqs.${var.region}.amazonaws.com/${data.aws_caller_identity.current.account_id}/orders-legacy"
}

resource "aws_sqs_queue" "finance" {
  name                       = "orders-legacy"
  visibility_timeout_seconds = 120
  message_retention_seconds  = 10 * 86400
  delay_seconds              = 0
  receive_wait_time_seconds  = 20
  tags                       = { Owner = "finance" }
}
