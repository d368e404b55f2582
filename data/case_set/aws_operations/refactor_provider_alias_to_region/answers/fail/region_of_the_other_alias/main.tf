resource "aws_dynamodb_table" "assets" {
  name         = "${var.project}-assets"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "id"

  attribute {
    name = "id"
    type = "S"
  }
}

resource "aws_cloudwatch_log_group" "api" {
  name              = "/app/${var.project}"
  retention_in_days = 30
}
