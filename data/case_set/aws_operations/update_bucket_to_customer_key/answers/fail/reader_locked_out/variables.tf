variable "project" {
  description = "Prefix for resource names."
  type        = string
  default     = "ledger"
}

variable "region" {
  description = "Home region of the stack."
  type        = string
  default     = "eu-west-1"
}
