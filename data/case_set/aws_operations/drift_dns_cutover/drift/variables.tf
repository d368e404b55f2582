variable "domain" {
  type    = string
  default = "example.com"
}

variable "edge_address" {
  description = "The production load balancer."
  type        = string
}

variable "staging_address" {
  type = string
}

variable "ttl" {
  type    = number
  default = 300
}
