output "service_account_arns" {
  value = values(aws_iam_user.service)[*].arn
}
