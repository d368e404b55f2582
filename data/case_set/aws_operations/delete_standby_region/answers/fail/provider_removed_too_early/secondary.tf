resource "aws_dynamodb_table" "profiles_secondary" {
  provider = aws.secondary

  name         = "${var.project}-profiles"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "user_id"

  attribute {
    name = "user_id"
    type = "S"
  }

  point_in_time_recovery {
    enabled = true
  }
}

resource "aws_cloudwatch_log_group" "api_secondary" {
  provider = aws.secondary

  name              = "/app/${var.project}"
  retention_in_days = 90
}

resource "aws_sns_topic" "alerts_secondary" {
  provider = aws.secondary

  name = "${var.project}-alerts"
}

resource "aws_cloudwatch_metric_alarm" "throttles_secondary" {
  provider = aws.secondary

  alarm_name          = "${var.project}-throttles"
  namespace           = "AWS/DynamoDB"
  metric_name         = "ReadThrottleEvents"
  dimensions          = { TableName = aws_dynamodb_table.profiles_secondary.name }
  statistic           = "Sum"
  period              = 300
  evaluation_periods  = 2
  comparison_operator = "GreaterThanThreshold"
  threshold           = 5
  alarm_actions       = [aws_sns_topic.alerts_secondary.arn]
}
