resource "aws_sqs_queue" "notifications" {
  name = "notifications-prod"
}

resource "aws_sns_topic_subscription" "notifications" {
  topic_arn            = aws_sns_topic.order_events["prod"].arn
  protocol             = "sqs"
  endpoint             = aws_sqs_queue.notifications.arn
  raw_message_delivery = true
  filter_policy        = jsonencode({ event_type = ["shipped", "cancelled"] })
}
