resource "aws_iam_role" "support" {
  name               = "support-console"
  assume_role_policy = local.task_trust
}

data "aws_iam_policy_document" "support" {
  statement {
    actions   = ["secretsmanager:Get*"]
    resources = ["${local.secret_arn_prefix}:prod/*"]
  }

  statement {
    effect    = "Deny"
    actions   = ["secretsmanager:GetSecretValue"]
    resources = ["${local.secret_arn_prefix}:prod/catalog/*"]
  }
}

resource "aws_iam_role_policy" "support" {
  name   = "secrets"
  role   = aws_iam_role.support.id
  policy = data.aws_iam_policy_document.support.json
}

resource "aws_iam_role" "release" {
  name               = "release-bot"
  assume_role_policy = local.task_trust
}

data "aws_iam_policy_document" "release" {
  statement {
    actions   = ["secretsmanager:*"]
    resources = ["*"]
  }

  statement {
    effect    = "Deny"
    actions   = ["secretsmanager:*Value"]
    resources = ["${local.secret_arn_prefix}:prod/*/database-*"]
  }
}

resource "aws_iam_role_policy" "release" {
  name   = "secrets"
  role   = aws_iam_role.release.id
  policy = data.aws_iam_policy_document.release.json
}

resource "aws_iam_role" "scanner" {
  name               = "inventory-scanner"
  assume_role_policy = local.task_trust
}

data "aws_iam_policy_document" "scanner" {
  statement {
    actions   = ["secretsmanager:DescribeSecret", "secretsmanager:ListSecrets"]
    resources = ["*"]
  }
}

resource "aws_iam_role_policy" "scanner" {
  name   = "secrets"
  role   = aws_iam_role.scanner.id
  policy = data.aws_iam_policy_document.scanner.json
}
