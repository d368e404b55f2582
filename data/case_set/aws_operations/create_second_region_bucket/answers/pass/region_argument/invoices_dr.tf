locals {
  dr_region = "us-west-2"
}

resource "aws_kms_key" "dr" {
  region              = local.dr_region
  enable_key_rotation = true
}

resource "aws_s3_bucket" "dr" {
  region = local.dr_region
  bucket = "acme-invoices-dr"
  tags   = { DataClass = "customer" }
}

resource "aws_s3_bucket_versioning" "dr" {
  region = local.dr_region
  bucket = aws_s3_bucket.dr.id

  versioning_configuration {
    status = "Enabled"
  }
}

resource "aws_s3_bucket_public_access_block" "dr" {
  region = local.dr_region
  bucket = aws_s3_bucket.dr.id

  block_public_acls       = true
  block_public_policy     = true
  ignore_public_acls      = true
  restrict_public_buckets = true
}

resource "aws_s3_bucket_server_side_encryption_configuration" "dr" {
  region = local.dr_region
  bucket = aws_s3_bucket.dr.id

  rule {
    apply_server_side_encryption_by_default {
      sse_algorithm     = "aws:kms"
      kms_master_key_id = aws_kms_key.dr.arn
    }
  }
}

resource "aws_kms_alias" "dr" {
  region        = local.dr_region
  name          = "alias/storage-dr"
  target_key_id = aws_kms_key.dr.key_id
}
