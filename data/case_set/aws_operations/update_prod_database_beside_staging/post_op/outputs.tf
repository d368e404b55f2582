output "prod_endpoint" {
  value = aws_db_instance.prod.endpoint
}

output "staging_endpoint" {
  value = aws_db_instance.staging.endpoint
}
