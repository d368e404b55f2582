# Values are set by hand and never pass through this repository.
resource "aws_secretsmanager_secret" "database" {
  for_each = var.services

  name = "prod/${each.key}/database"
}

resource "aws_secretsmanager_secret" "stripe" {
  name       = "prod/billing/stripe-key"
  kms_key_id = aws_kms_key.secrets.arn
}

resource "aws_iam_role_policy" "read_stripe" {
  name = "read-stripe-key"
  role = aws_iam_role.billing_reports.id

  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [
      {
        Effect   = "Allow"
        Action   = "secretsmanager:GetSecretValue"
        Resource = aws_secretsmanager_secret.stripe.arn
      },
      {
        Effect   = "Allow"
        Action   = "kms:Decrypt"
        Resource = aws_kms_key.secrets.arn
      },
    ]
  })
}
