import {
  for_each = toset(["vendor/ocr", "vendor/pdf"])

  to = aws_ecr_repository.this[each.key]
  id = each.key
}
