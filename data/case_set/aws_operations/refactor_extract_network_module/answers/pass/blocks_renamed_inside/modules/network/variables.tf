variable "project" {
  description = "Prefix for resource names."
  type        = string
}

variable "region" {
  description = "Region whose first zone holds the subnets."
  type        = string
}

variable "cidr" {
  description = "Address range of the VPC."
  type        = string
}
