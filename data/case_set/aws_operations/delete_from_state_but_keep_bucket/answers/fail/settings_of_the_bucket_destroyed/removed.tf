removed {
  from = aws_s3_bucket.events_archive
}
