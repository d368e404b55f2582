# Like every production table, this one is guarded by prevent_destroy.
resource "aws_dynamodb_table" "carts" {
  name         = "carts"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "customer_id"

  attribute {
    name = "customer_id"
    type = "S"
  }

  lifecycle {
    prevent_destroy = true
  }
}
