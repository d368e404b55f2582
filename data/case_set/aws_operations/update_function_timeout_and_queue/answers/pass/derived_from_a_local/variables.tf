variable "project" {
  description = "Prefix for resource names."
  type        = string
  default     = "catalog"
}

variable "region" {
  description = "Home region of the stack."
  type        = string
  default     = "us-east-1"
}

variable "worker_memory" {
  description = "Memory of a worker, in MB."
  type        = number
  default     = 256
}

variable "worker_timeout" {
  description = "Time limit of a worker, in seconds."
  type        = number
  default     = 30
}
