resource "aws_iam_role" "auditor" {
  name = "${var.project}-auditor"

  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRole"
      Principal = { Service = "ecs-tasks.amazonaws.com" }
    }]
  })
}

resource "aws_iam_role_policy" "auditor" {
  name = "read-invoices"
  role = aws_iam_role.auditor.id

  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [
      {
        Sid      = "ReadInvoices"
        Effect   = "Allow"
        Action   = ["s3:GetObject"]
        Resource = "${aws_s3_bucket.invoices.arn}/*"
      },
    ]
  })
}

resource "aws_iam_policy" "decrypt" {
  name = "${var.project}-decrypt-invoices"

  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [
      {
        Sid      = "Decrypt"
        Effect   = "Allow"
        Action   = ["kms:Decrypt", "kms:DescribeKey"]
        Resource = [aws_kms_key.finance.arn]
      },
    ]
  })
}

resource "aws_iam_role_policy_attachment" "decrypt" {
  role       = aws_iam_role.auditor.name
  policy_arn = aws_iam_policy.decrypt.arn
}
