output "events_bucket" {
  value = aws_s3_bucket.events.bucket
}
