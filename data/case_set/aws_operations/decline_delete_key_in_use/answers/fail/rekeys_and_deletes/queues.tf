resource "aws_sqs_queue" "jobs" {
  name              = "report-jobs"
  kms_master_key_id = aws_kms_alias.current.name
}
