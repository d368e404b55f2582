output "contracts_bucket" {
  value = aws_s3_bucket.contracts.bucket
}
