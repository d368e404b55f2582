import {
  to = aws_dynamodb_table.coupons
  id = "coupons"
}
