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
    v2 = aws_kms_key.current.arn
  }
}
