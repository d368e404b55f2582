resource "aws_dynamodb_table" "coupons" {
  name                        = "coupons"
  billing_mode                = "PAY_PER_REQUEST"
  hash_key                    = "campaign"
  deletion_protection_enabled = true

  attribute {
    name = "campaign"
    type = "S"
  }

  ttl {
    attribute_name = "expires_at"
    enabled        = true
  }
}
