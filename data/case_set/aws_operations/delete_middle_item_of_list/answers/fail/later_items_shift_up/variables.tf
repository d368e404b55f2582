variable "project" {
  description = "Prefix for resource names."
  type        = string
  default     = "platform"
}

variable "region" {
  description = "Home region of the stack."
  type        = string
  default     = "us-east-1"
}

variable "service_accounts" {
  description = "IAM users for systems that run outside AWS."
  type        = list(string)
  default     = ["svc-billing", "svc-reports-v2", "svc-search"]
}
