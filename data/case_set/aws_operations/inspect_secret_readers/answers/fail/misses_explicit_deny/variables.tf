variable "secret_names" {
  type    = set(string)
  default = ["prod/checkout/database", "prod/checkout/smtp", "prod/catalog/database", "staging/checkout/database"]
}
