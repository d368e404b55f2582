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
  description = "Number of the private /24 of each availability zone."
  type        = map(number)

  default = {
    "eu-west-1a" = 11
    "eu-west-1b" = 10
    "eu-west-1c" = 12
  }
}
