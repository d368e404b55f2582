resource "aws_iam_user" "service" {
  for_each = var.service_accounts

  name = each.value
  path = "/service/"
}

resource "aws_iam_user_group_membership" "service" {
  for_each = aws_iam_user.service

  user   = each.value.name
  groups = [aws_iam_group.exporters.name]
}

moved {
  from = aws_iam_user.service[0]
  to   = aws_iam_user.service["billing"]
}

moved {
  from = aws_iam_user.service[2]
  to   = aws_iam_user.service["reports_v2"]
}

moved {
  from = aws_iam_user.service[3]
  to   = aws_iam_user.service["search"]
}

moved {
  from = aws_iam_user_group_membership.service[0]
  to   = aws_iam_user_group_membership.service["billing"]
}

moved {
  from = aws_iam_user_group_membership.service[2]
  to   = aws_iam_user_group_membership.service["reports_v2"]
}

moved {
  from = aws_iam_user_group_membership.service[3]
  to   = aws_iam_user_group_membership.service["search"]
}
