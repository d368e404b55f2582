resource "aws_ecr_repository" "vendor" {
  for_each = toset(["vendor/ocr", "vendor/pdf"])

  name = each.key

  image_scanning_configuration {
    scan_on_push = true
  }
}
