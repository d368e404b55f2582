import {
  to = aws_dynamodb_table.promo
  id = "coupons"
}

resource "aws_dynamodb_table" "promo" {
  name                        = "coupons"
  billing_mode                = "PAY_PER_REQUEST"
  hash_key                    = "campaign"
  range_key                   = "serial"
  deletion_protection_enabled = true

  dynamic "attribute" {
    for_each = { campaign = "S", serial = "N" }

    content {
      name = attribute.key
      type = attribute.value
    }
  }

  ttl {
    attribute_name = "expires_at"
    enabled        = true
  }

  lifecycle {
    prevent_destroy = true
  }
}
