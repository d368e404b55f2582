output "invoices_endpoint" {
  value = aws_db_instance.invoices.endpoint
}

output "reporting_endpoint" {
  value = aws_db_instance.reporting.endpoint
}
