output "service_account_arns" {
  value = aws_iam_user.service[*].arn
}
