import {
  to = aws_s3_bucket.archive
  id = "acme-media-archive"
}
