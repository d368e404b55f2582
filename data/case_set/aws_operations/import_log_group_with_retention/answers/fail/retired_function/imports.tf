import {
  to = aws_cloudwatch_log_group.thumbnailer
  id = "/aws/lambda/thumbnailer-v1"
}
