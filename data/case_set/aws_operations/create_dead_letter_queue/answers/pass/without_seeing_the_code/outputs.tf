output "order_queue_urls" {
  value = { for environment, queue in aws_sqs_queue.orders : environment => queue.url }
}
