output "eu_table_arn" {
  value = aws_dynamodb_table.assets_eu.arn
}
