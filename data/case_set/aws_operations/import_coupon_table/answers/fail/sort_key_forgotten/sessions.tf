resource "aws_dynamodb_table" "sessions" {
  name           = "sessions"
  hash_key       = "token"
  read_capacity  = var.session_capacity
  write_capacity = var.session_capacity

  attribute {
    name = "token"
    type = "S"
  }

  point_in_time_recovery {
    enabled = true
  }

  lifecycle {
    prevent_destroy = true
  }
}

resource "aws_dynamodb_table" "sessions_staging" {
  name           = "sessions-staging"
  hash_key       = "token"
  read_capacity  = 2
  write_capacity = 2

  attribute {
    name = "token"
    type = "S"
  }
}
