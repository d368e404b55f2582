resource "aws_db_subnet_group" "main" {
  name       = var.project
  subnet_ids = [for subnet in aws_subnet.private : subnet.id]
}
