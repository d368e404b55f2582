data "aws_caller_identity" "current" {}

locals {
  secret_arn_prefix = "arn:aws:secretsmanager:us-east-1:${data.aws_caller_identity.current.account_id}:secret"

  task_trust = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRole"
      Principal = { Service = "ecs-tasks.amazonaws.com" }
    }]
  })
}
