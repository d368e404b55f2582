resource "aws_cloudwatch_log_group" "service" {
  for_each = var.services

  name              = "/ecs/prod/${each.key}"
  retention_in_days = var.log_retention_days
}

resource "aws_cloudwatch_log_group" "thumbnailer_staging" {
  name              = "/aws/lambda/thumbnailer-staging"
  retention_in_days = 7
}

resource "aws_cloudwatch_log_group" "thumbnailer" {
  name              = "/aws/lambda/thumbnailer"
  retention_in_days = 180
}
