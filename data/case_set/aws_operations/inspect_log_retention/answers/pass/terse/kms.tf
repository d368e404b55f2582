resource "aws_kms_key" "general" {
  description         = "Application logs"
  enable_key_rotation = true
  policy              = data.aws_iam_policy_document.log_key.json
}

resource "aws_kms_alias" "general" {
  name          = "alias/logs-general"
  target_key_id = aws_kms_key.general.key_id
}

resource "aws_kms_key" "regulated" {
  description         = "Regulated logs"
  enable_key_rotation = true
  policy              = data.aws_iam_policy_document.log_key.json
}

resource "aws_kms_alias" "regulated" {
  name          = "alias/logs-cardholder"
  target_key_id = aws_kms_key.regulated.key_id
}

data "aws_caller_identity" "current" {}

data "aws_iam_policy_document" "log_key" {
  statement {
    actions   = ["kms:*"]
    resources = ["*"]

    principals {
      type        = "AWS"
      identifiers = ["arn:aws:iam::${data.aws_caller_identity.current.account_id}:root"]
    }
  }

  statement {
    actions   = ["kms:Encrypt", "kms:Decrypt", "kms:ReEncrypt*", "kms:GenerateDataKey*", "kms:DescribeKey"]
    resources = ["*"]

    principals {
      type        = "Service"
      identifiers = ["logs.us-east-1.amazonaws.com"]
    }
  }
}
