variable "project" {
  description = "Prefix for resource names."
  type        = string
  default     = "sandbox"
}

variable "region" {
  description = "Home region of the stack."
  type        = string
  default     = "us-west-2"
}
