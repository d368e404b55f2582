resource "aws_dynamodb_table" "assets_eu" {
  region       = "eu-central-1"
  name         = "${var.project}-assets"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "id"

  attribute {
    name = "id"
    type = "S"
  }
}

resource "aws_cloudwatch_log_group" "api_eu" {
  region            = "eu-central-1"
  name              = "/app/${var.project}"
  retention_in_days = 30
}

resource "aws_kms_key" "eu" {
  region                  = "eu-central-1"
  description             = "European customer data"
  enable_key_rotation     = true
  deletion_window_in_days = 30
}

resource "aws_kms_alias" "eu" {
  region        = "eu-central-1"
  name          = "alias/${var.project}-eu"
  target_key_id = aws_kms_key.eu.key_id
}
