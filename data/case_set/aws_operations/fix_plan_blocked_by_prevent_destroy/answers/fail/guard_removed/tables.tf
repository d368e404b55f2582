resource "aws_dynamodb_table" "shipments" {
  name         = "${local.prefix}-shipments"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "shipment_id"

  attribute {
    name = "shipment_id"
    type = "S"
  }

  point_in_time_recovery {
    enabled = true
  }
}

# Rebuilt from the shipments whenever it is empty.
resource "aws_dynamodb_table" "shipments_cache" {
  name         = "${local.prefix}-shipments-cache"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "shipment_id"

  attribute {
    name = "shipment_id"
    type = "S"
  }
}
