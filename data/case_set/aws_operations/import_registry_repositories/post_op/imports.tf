import {
  to = aws_ecr_repository.vendor["vendor/ocr"]
  id = "vendor/ocr"
}

import {
  to = aws_ecr_repository.vendor["vendor/pdf"]
  id = "vendor/pdf"
}
