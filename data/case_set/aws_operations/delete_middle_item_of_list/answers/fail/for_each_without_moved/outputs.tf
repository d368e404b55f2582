output "service_account_arns" {
  value = [for name in var.service_accounts : aws_iam_user.service[name].arn]
}
