output "invoices_bucket" {
  value = aws_s3_bucket.invoices.bucket
}
