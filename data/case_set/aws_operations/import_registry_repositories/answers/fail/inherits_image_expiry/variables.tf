variable "repositories" {
  type    = set(string)
  default = ["shop/api", "shop/web", "shop/worker", "vendor/ocr", "vendor/pdf"]
}

variable "images_to_keep" {
  type    = number
  default = 20
}
