output "shipments_table" {
  value = aws_dynamodb_table.shipments.name
}
