variable "name" {
  type    = string
  default = "acme-hr-records"
}

locals {
  locked = true
}
