resource "aws_dynamodb_table" "reports" {
  name         = "reports"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "id"

  attribute {
    name = "id"
    type = "S"
  }

  server_side_encryption {
    enabled     = true
    kms_key_arn = local.keys[var.key_generation]
  }
}

resource "aws_dynamodb_table" "ledger" {
  name         = "ledger-history"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "id"

  attribute {
    name = "id"
    type = "S"
  }

  server_side_encryption {
    enabled     = true
    kms_key_arn = local.keys[var.archive_key_generation]
  }
}
