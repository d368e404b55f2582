import {
  to = aws_sqs_queue.legacy
  id = "https://sqs.us-east-1.amazonaws.com/123456789012/orders-legacy"
}
