output "thumbnailer_role_arn" {
  value = aws_iam_role.thumbnailer.arn
}
