output "events_bucket" {
  value = aws_s3_bucket.events.bucket
}

output "archive_bucket" {
  value = aws_s3_bucket.events_archive.bucket
}
