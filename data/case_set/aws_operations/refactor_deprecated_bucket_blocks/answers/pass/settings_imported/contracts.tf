resource "aws_s3_bucket_versioning" "this" {
  bucket = aws_s3_bucket.contracts.bucket

  versioning_configuration {
    status = "Enabled"
  }
}

resource "aws_s3_bucket_server_side_encryption_configuration" "this" {
  bucket = aws_s3_bucket.contracts.bucket

  rule {
    apply_server_side_encryption_by_default {
      sse_algorithm     = "aws:kms"
      kms_master_key_id = aws_kms_key.records.arn
    }
  }
}

import {
  to = aws_s3_bucket_versioning.this
  id = "legal-contracts-c41d"
}

import {
  to = aws_s3_bucket_server_side_encryption_configuration.this
  id = "legal-contracts-c41d"
}
