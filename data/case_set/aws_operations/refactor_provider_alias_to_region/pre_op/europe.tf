resource "aws_dynamodb_table" "assets_eu" {
  provider = aws.frankfurt

  name         = "${var.project}-assets"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "id"

  attribute {
    name = "id"
    type = "S"
  }
}

resource "aws_cloudwatch_log_group" "api_eu" {
  provider = aws.frankfurt

  name              = "/app/${var.project}"
  retention_in_days = 30
}

resource "aws_kms_key" "eu" {
  provider = aws.frankfurt

  description             = "European customer data"
  enable_key_rotation     = true
  deletion_window_in_days = 30
}

resource "aws_kms_alias" "eu" {
  provider = aws.frankfurt

  name          = "alias/${var.project}-eu"
  target_key_id = aws_kms_key.eu.key_id
}
