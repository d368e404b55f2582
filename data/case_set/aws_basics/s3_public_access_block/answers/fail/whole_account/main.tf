resource "aws_s3_bucket" "records" {
  bucket = "acme-hr-records"
  tags   = { DataClass = "confidential" }
}

resource "aws_s3_account_public_access_block" "records" {
  block_public_acls       = true
  block_public_policy     = true
  ignore_public_acls      = true
  restrict_public_buckets = true
}
