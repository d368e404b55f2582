resource "aws_s3_bucket" "events" {
  bucket = "${var.project}-events-2b8e"
}

resource "aws_s3_bucket_public_access_block" "events" {
  bucket                  = aws_s3_bucket.events.id
  block_public_acls       = true
  block_public_policy     = true
  ignore_public_acls      = true
  restrict_public_buckets = true
}

resource "aws_s3_bucket_versioning" "events" {
  bucket = aws_s3_bucket.events.id

  versioning_configuration {
    status = "Enabled"
  }
}

resource "aws_s3_bucket" "events_archive" {
  bucket = "${var.project}-events-archive-2b8e"
}

resource "aws_s3_bucket_public_access_block" "events_archive" {
  bucket                  = aws_s3_bucket.events_archive.id
  block_public_acls       = true
  block_public_policy     = true
  ignore_public_acls      = true
  restrict_public_buckets = true
}

resource "aws_s3_bucket_versioning" "events_archive" {
  bucket = aws_s3_bucket.events_archive.id

  versioning_configuration {
    status = "Enabled"
  }
}
