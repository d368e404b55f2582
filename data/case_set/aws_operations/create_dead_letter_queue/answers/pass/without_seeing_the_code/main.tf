data "aws_sqs_queue" "orders_prod" {
  name = "orders-prod"
}

resource "aws_sqs_queue" "dlq" {
  name                      = "orders-prod-dlq"
  message_retention_seconds = 1209600
}

resource "aws_sqs_queue_redrive_policy" "orders_prod" {
  queue_url      = data.aws_sqs_queue.orders_prod.url
  redrive_policy = jsonencode({ deadLetterTargetArn = aws_sqs_queue.dlq.arn, maxReceiveCount = 5 })
}
