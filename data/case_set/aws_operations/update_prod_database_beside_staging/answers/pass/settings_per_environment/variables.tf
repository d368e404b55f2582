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

variable "databases" {
  description = "Size and backup retention of each database."
  type        = map(object({ class = string, backup_days = number }))

  default = {
    prod    = { class = "db.m6g.large", backup_days = 21 }
    staging = { class = "db.t4g.medium", backup_days = 7 }
  }
}
