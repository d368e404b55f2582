resource "aws_s3_bucket" "backup" {
  provider = aws.backup

  bucket = "${var.project}-backup-e07a"
}

resource "aws_s3_bucket_public_access_block" "backup" {
  provider = aws.backup

  bucket                  = aws_s3_bucket.backup.id
  block_public_acls       = true
  block_public_policy     = true
  ignore_public_acls      = true
  restrict_public_buckets = true
}
