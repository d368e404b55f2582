moved {
  from = aws_iam_user.service[0]
  to   = aws_iam_user.service["svc-billing"]
}

moved {
  from = aws_iam_user.service[2]
  to   = aws_iam_user.service["svc-reports-v2"]
}

moved {
  from = aws_iam_user.service[3]
  to   = aws_iam_user.service["svc-search"]
}

moved {
  from = aws_iam_user_group_membership.service[0]
  to   = aws_iam_user_group_membership.service["svc-billing"]
}

moved {
  from = aws_iam_user_group_membership.service[2]
  to   = aws_iam_user_group_membership.service["svc-reports-v2"]
}

moved {
  from = aws_iam_user_group_membership.service[3]
  to   = aws_iam_user_group_membership.service["svc-search"]
}
