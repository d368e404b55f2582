resource "aws_sns_topic" "alerts" {
  name = "${var.project}-alerts"
}

resource "aws_cloudwatch_log_metric_filter" "declined" {
  name           = "declined-payments"
  log_group_name = aws_cloudwatch_log_group.service["payments"].name
  pattern        = "DECLINED"

  metric_transformation {
    name      = "DeclinedPayments"
    namespace = "Store"
    value     = "1"
  }
}

resource "aws_cloudwatch_metric_alarm" "declined" {
  alarm_name          = "${var.project}-declined-payments"
  namespace           = "Store"
  metric_name         = "DeclinedPayments"
  statistic           = "Sum"
  period              = 300
  evaluation_periods  = 2
  comparison_operator = "GreaterThanThreshold"
  threshold           = 25
  alarm_actions       = [aws_sns_topic.alerts.arn]
}
