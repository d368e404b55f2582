resource "aws_ecr_repository" "service" {
  for_each = var.services

  name                 = "acme/${each.key}"
  image_tag_mutability = "IMMUTABLE"
}
