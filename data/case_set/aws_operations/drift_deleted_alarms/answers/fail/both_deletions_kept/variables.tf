variable "services" {
  description = "Each service gets a repository, a role, a log group, a database secret and an alarm."
  type        = set(string)
}

variable "log_retention_days" {
  type    = number
  default = 90
}
