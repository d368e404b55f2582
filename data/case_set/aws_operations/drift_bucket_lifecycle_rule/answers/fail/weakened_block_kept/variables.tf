variable "prefix" {
  description = "Starts the name of every bucket."
  type        = string
  default     = "acme"
}
