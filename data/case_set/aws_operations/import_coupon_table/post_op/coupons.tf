resource "aws_dynamodb_table" "coupons" {
  name                        = "coupons"
  billing_mode                = "PAY_PER_REQUEST"
  hash_key                    = "campaign"
  range_key                   = "serial"
  deletion_protection_enabled = true

  attribute {
    name = "campaign"
    type = "S"
  }

  attribute {
    name = "serial"
    type = "N"
  }

  ttl {
    attribute_name = "expires_at"
    enabled        = true
  }

  lifecycle {
    prevent_destroy = true
  }
}
