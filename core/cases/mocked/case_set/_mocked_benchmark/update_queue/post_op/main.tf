provider "aws" {
  region = "eu-west-1"
}

resource "aws_sqs_queue" "orders" {
  name                       = "orders"
  visibility_timeout_seconds = 120
}

resource "aws_sqs_queue" "orders_staging" {
  name                       = "orders-staging"
  visibility_timeout_seconds = 30
}
