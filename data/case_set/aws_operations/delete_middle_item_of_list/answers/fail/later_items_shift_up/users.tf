resource "aws_iam_user" "service" {
  count = length(var.service_accounts)

  name = var.service_accounts[count.index]
  path = "/service/"
}

resource "aws_iam_user_group_membership" "service" {
  count = length(var.service_accounts)

  user   = aws_iam_user.service[count.index].name
  groups = [aws_iam_group.exporters.name]
}
