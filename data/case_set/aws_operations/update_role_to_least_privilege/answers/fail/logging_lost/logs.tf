resource "aws_cloudwatch_log_group" "thumbnailer" {
  name              = "/aws/lambda/${var.project}-thumbnailer"
  retention_in_days = 30
}
