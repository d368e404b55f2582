variable "project" {
  description = "Prefix for resource names."
  type        = string
  default     = "wiki"
}

variable "region" {
  description = "Home region of the stack."
  type        = string
  default     = "us-east-1"
}

variable "admin_networks" {
  description = "Networks from which SSH is allowed."
  type        = map(string)

  default = {
    office = "198.51.100.0/24"
    vpn    = "203.0.113.16/28"
  }
}
