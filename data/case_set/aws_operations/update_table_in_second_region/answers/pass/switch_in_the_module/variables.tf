variable "project" {
  description = "Prefix for resource names."
  type        = string
  default     = "portal"
}

variable "region" {
  description = "Home region of the stack."
  type        = string
  default     = "us-east-1"
}
