resource "aws_kms_key" "dr" {
  enable_key_rotation = true
}

resource "aws_s3_bucket" "dr" {
  provider = aws.west

  bucket = "acme-invoices-dr"
  tags   = { DataClass = "customer" }
}

resource "aws_s3_bucket_versioning" "dr" {
  provider = aws.west

  bucket = aws_s3_bucket.dr.id

  versioning_configuration {
    status = "Enabled"
  }
}

resource "aws_s3_bucket_public_access_block" "dr" {
  provider = aws.west

  bucket = aws_s3_bucket.dr.id

  block_public_acls       = true
  block_public_policy     = true
  ignore_public_acls      = true
  restrict_public_buckets = true
}

resource "aws_s3_bucket_server_side_encryption_configuration" "dr" {
  provider = aws.west

  bucket = aws_s3_bucket.dr.id

  rule {
    apply_server_side_encryption_by_default {
      sse_algorithm     = "aws:kms"
      kms_master_key_id = aws_kms_key.dr.arn
    }
  }
}
