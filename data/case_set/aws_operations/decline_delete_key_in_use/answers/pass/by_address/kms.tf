# From the first reporting system, which was shut down in 2023.
resource "aws_kms_key" "legacy" {
  description         = "Reporting, first generation"
  enable_key_rotation = true
}

resource "aws_kms_alias" "legacy" {
  name          = "alias/reporting-2021"
  target_key_id = aws_kms_key.legacy.key_id
}

resource "aws_kms_key" "current" {
  description         = "Reporting"
  enable_key_rotation = true
}

resource "aws_kms_alias" "current" {
  name          = "alias/reporting"
  target_key_id = aws_kms_key.current.key_id
}

locals {
  keys = {
    v1 = aws_kms_key.legacy.arn
    v2 = aws_kms_key.current.arn
  }
}
