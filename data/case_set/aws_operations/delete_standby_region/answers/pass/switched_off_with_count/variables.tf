variable "project" {
  description = "Prefix for resource names."
  type        = string
  default     = "accounts"
}

variable "region" {
  description = "Home region of the stack."
  type        = string
  default     = "us-east-1"
}

variable "standby_enabled" {
  description = "Whether the standby in us-west-2 exists."
  type        = bool
  default     = false
}
