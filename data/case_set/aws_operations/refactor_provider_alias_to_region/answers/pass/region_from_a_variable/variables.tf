variable "project" {
  description = "Prefix for resource names."
  type        = string
  default     = "media"
}

variable "region" {
  description = "Home region of the stack."
  type        = string
  default     = "us-east-1"
}

variable "europe_region" {
  description = "Region that holds European customers' data."
  type        = string
  default     = "eu-central-1"
}
