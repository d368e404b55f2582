resource "aws_s3_bucket" "archive" {
  bucket = "acme-media-archive"
  tags   = { DataClass = "internal" }
}
