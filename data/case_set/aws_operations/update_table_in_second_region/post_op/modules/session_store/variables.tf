variable "name" {
  description = "Name of the table."
  type        = string
}

variable "ttl_attribute" {
  description = "Attribute that holds an item's expiry time. Null keeps items for ever."
  type        = string
  default     = null
}
