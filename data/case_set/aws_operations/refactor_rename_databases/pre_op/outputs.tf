output "invoices_endpoint" {
  value = aws_db_instance.db.endpoint
}

output "reporting_endpoint" {
  value = aws_db_instance.db2.endpoint
}
