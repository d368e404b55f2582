variable "project" {
  description = "Prefix for resource names."
  type        = string
  default     = "warehouse"
}

variable "region" {
  description = "Home region of the stack."
  type        = string
  default     = "us-east-1"
}

variable "data_subnets" {
  description = "Address range of the data subnet in each zone."
  type        = map(string)

  default = {
    "us-east-1a" = "10.150.20.0/24"
    "us-east-1b" = "10.150.21.0/24"
  }
}
