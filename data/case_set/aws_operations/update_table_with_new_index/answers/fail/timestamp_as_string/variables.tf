variable "project" {
  description = "Prefix for resource names."
  type        = string
  default     = "shop"
}

variable "region" {
  description = "Home region of the stack."
  type        = string
  default     = "eu-central-1"
}
