variable "session_capacity" {
  description = "Read and write units of the production session table."
  type        = number
  default     = 10
}
