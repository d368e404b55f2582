# Wakes the engineer on call.
resource "aws_sns_topic" "page" {
  name = "oncall-page"
}

# Read once a day.
resource "aws_sns_topic" "digest" {
  name = "oncall-digest"
}

resource "aws_cloudwatch_metric_alarm" "errors" {
  for_each = var.services

  alarm_name          = "prod-${each.key}-errors"
  namespace           = "Acme/Services"
  metric_name         = "Errors"
  dimensions          = { Service = each.key }
  statistic           = "Sum"
  period              = 60
  evaluation_periods  = 5
  comparison_operator = "GreaterThanThreshold"
  threshold           = 20
  alarm_actions       = [aws_sns_topic.digest.arn]
}
