variable "project" {
  description = "Prefix for resource names."
  type        = string
  default     = "analytics"
}

variable "region" {
  description = "Home region of the stack."
  type        = string
  default     = "eu-west-1"
}

variable "zones" {
  description = "Availability zones, in the order in which they were added."
  type        = list(string)
  default     = ["eu-west-1b", "eu-west-1a", "eu-west-1c"]
}
