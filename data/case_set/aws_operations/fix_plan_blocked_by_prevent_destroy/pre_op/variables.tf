variable "project" {
  description = "Prefix for resource names."
  type        = string
  default     = "tracker"
}

variable "region" {
  description = "Home region of the stack."
  type        = string
  default     = "us-east-1"
}

variable "environment" {
  description = "Name of the environment."
  type        = string
  default     = "prod"
}
