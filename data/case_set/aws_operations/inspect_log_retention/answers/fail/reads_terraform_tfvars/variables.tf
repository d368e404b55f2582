variable "retention_days" {
  type    = number
  default = 30
}

variable "payment_retention_days" {
  type    = number
  default = 90
}
