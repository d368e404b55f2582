variable "region" {
  type    = string
  default = "us-east-1"
}

variable "environments" {
  type    = set(string)
  default = ["prod", "staging"]
}

variable "visibility_timeout" {
  description = "Seconds that a worker has to finish one message."
  type        = number
  default     = 60
}

variable "retention_seconds" {
  type    = number
  default = 604800
}
