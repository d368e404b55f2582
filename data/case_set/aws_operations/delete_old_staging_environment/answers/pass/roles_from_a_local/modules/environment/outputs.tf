output "vpc_id" {
  value = aws_vpc.main.id
}

output "role_arn" {
  value = aws_iam_role.app.arn
}
