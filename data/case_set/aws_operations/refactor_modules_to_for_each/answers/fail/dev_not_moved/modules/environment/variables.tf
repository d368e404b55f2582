variable "name" {
  description = "Prefix for resource names."
  type        = string
}

variable "cidr" {
  description = "Address range of the VPC."
  type        = string
}

variable "log_days" {
  description = "Days for which logs are kept."
  type        = number
}

variable "key_arn" {
  description = "KMS key for the table."
  type        = string
}

variable "alerts_arn" {
  description = "Topic that receives alarms."
  type        = string
}
