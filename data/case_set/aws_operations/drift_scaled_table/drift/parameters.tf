resource "aws_ssm_parameter" "table" {
  for_each = {
    sessions = aws_dynamodb_table.sessions.name
    carts    = aws_dynamodb_table.carts.name
  }

  name  = "/shop/tables/${each.key}"
  type  = "String"
  value = each.value
}
