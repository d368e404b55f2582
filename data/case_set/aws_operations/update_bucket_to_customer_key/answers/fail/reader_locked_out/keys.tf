resource "aws_kms_key" "finance" {
  description             = "Finance documents"
  enable_key_rotation     = true
  deletion_window_in_days = 30
}

resource "aws_kms_alias" "finance" {
  name          = "alias/${var.project}-finance"
  target_key_id = aws_kms_key.finance.key_id
}

resource "aws_kms_key" "finance_test" {
  description             = "Finance documents, test data only"
  enable_key_rotation     = true
  deletion_window_in_days = 30
}

resource "aws_kms_alias" "finance_test" {
  name          = "alias/${var.project}-finance-test"
  target_key_id = aws_kms_key.finance_test.key_id
}
