resource "aws_iam_role" "checkout" {
  name               = "checkout-api"
  assume_role_policy = local.task_trust
}

data "aws_iam_policy_document" "checkout" {
  statement {
    actions   = ["secretsmanager:GetSecretValue"]
    resources = [aws_secretsmanager_secret.this["prod/checkout/database"].arn]
  }
}

resource "aws_iam_role_policy" "checkout" {
  name   = "secrets"
  role   = aws_iam_role.checkout.id
  policy = data.aws_iam_policy_document.checkout.json
}

resource "aws_iam_role" "preview" {
  name               = "checkout-preview"
  assume_role_policy = local.task_trust
}

data "aws_iam_policy_document" "preview" {
  statement {
    actions   = ["secretsmanager:GetSecretValue"]
    resources = ["${local.secret_arn_prefix}:staging/checkout/*"]
  }
}

resource "aws_iam_role_policy" "preview" {
  name   = "secrets"
  role   = aws_iam_role.preview.id
  policy = data.aws_iam_policy_document.preview.json
}

resource "aws_iam_role" "receipts" {
  name               = "receipt-mailer"
  assume_role_policy = local.task_trust
}

data "aws_iam_policy_document" "receipts" {
  statement {
    actions   = ["secretsmanager:GetSecretValue"]
    resources = [aws_secretsmanager_secret.this["prod/checkout/smtp"].arn]
  }
}

resource "aws_iam_role_policy" "receipts" {
  name   = "secrets"
  role   = aws_iam_role.receipts.id
  policy = data.aws_iam_policy_document.receipts.json
}
