resource "aws_s3_bucket" "this" {
  bucket = "acme-web-uploads"
}

resource "aws_s3_bucket_cors_configuration" "this" {
  bucket = aws_s3_bucket.this.bucket

  dynamic "cors_rule" {
    for_each = ["admin", "app"]

    content {
      allowed_origins = ["https://${cors_rule.value}.example.com"]
      allowed_methods = ["PUT", "GET"]
      allowed_headers = ["*"]
      expose_headers  = ["ETag"]
      max_age_seconds = 60 * 60
    }
  }
}
