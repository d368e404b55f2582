resource "aws_iam_group" "exporters" {
  name = "${var.project}-exporters"
}

resource "aws_iam_group_policy" "exporters" {
  name  = "write-own-exports"
  group = aws_iam_group.exporters.name

  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [
      {
        Sid      = "OwnFolder"
        Effect   = "Allow"
        Action   = ["s3:PutObject"]
        Resource = "${aws_s3_bucket.exports.arn}/$${aws:username}/*"
      },
    ]
  })
}
