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
  description = "IAM users for systems that run outside AWS, by a key that never changes."
  type        = map(string)

  default = {
    billing    = "svc-billing"
    reports_v2 = "svc-reports-v2"
    search     = "svc-search"
  }
}
