resource "aws_iam_user" "service" {
  for_each = toset(var.service_accounts)

  name = each.key
  path = "/service/"
}

resource "aws_iam_user_group_membership" "service" {
  for_each = toset(var.service_accounts)

  user   = aws_iam_user.service[each.key].name
  groups = [aws_iam_group.exporters.name]
}
