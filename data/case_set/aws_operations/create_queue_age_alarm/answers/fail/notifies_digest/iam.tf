resource "aws_iam_role" "service" {
  for_each = var.services

  name               = "prod-${each.key}"
  assume_role_policy = data.aws_iam_policy_document.tasks.json
}

# Runs the monthly finance reports.
resource "aws_iam_role" "billing_reports" {
  name               = "prod-billing-reports"
  assume_role_policy = data.aws_iam_policy_document.tasks.json
}

resource "aws_iam_role_policy" "logs" {
  for_each = var.services

  name = "write-logs"
  role = aws_iam_role.service[each.key].id

  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect   = "Allow"
      Action   = ["logs:CreateLogStream", "logs:PutLogEvents"]
      Resource = "${aws_cloudwatch_log_group.service[each.key].arn}:*"
    }]
  })
}

data "aws_iam_policy_document" "tasks" {
  statement {
    actions = ["sts:AssumeRole"]

    principals {
      type        = "Service"
      identifiers = ["ecs-tasks.amazonaws.com"]
    }
  }
}
