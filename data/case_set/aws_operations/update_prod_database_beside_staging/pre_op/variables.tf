variable "project" {
  description = "Prefix for resource names."
  type        = string
  default     = "orders"
}

variable "region" {
  description = "Home region of the stack."
  type        = string
  default     = "us-east-1"
}

variable "db_instance_class" {
  description = "Instance class of the PostgreSQL databases."
  type        = string
  default     = "db.t4g.medium"
}

variable "db_backup_days" {
  description = "Days for which automated backups are kept."
  type        = number
  default     = 7
}
