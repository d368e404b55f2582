variable "key_generation" {
  type    = string
  default = "v2"
}

variable "archive_key_generation" {
  type    = string
  default = "v2"
}
