resource "aws_kms_key" "records" {
  description             = "Contracts"
  enable_key_rotation     = true
  deletion_window_in_days = 30
}

resource "aws_kms_alias" "records" {
  name          = "alias/${var.project}-records"
  target_key_id = aws_kms_key.records.key_id
}
