variable "name" {
  description = "Name of the table."
  type        = string
}

variable "expire_items" {
  description = "Whether DynamoDB deletes expired sessions."
  type        = bool
  default     = false
}
