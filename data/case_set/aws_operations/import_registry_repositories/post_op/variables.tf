variable "repositories" {
  type    = set(string)
  default = ["shop/api", "shop/web", "shop/worker"]
}

variable "images_to_keep" {
  type    = number
  default = 20
}
