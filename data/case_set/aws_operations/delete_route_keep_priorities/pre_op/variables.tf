variable "project" {
  description = "Prefix for resource names."
  type        = string
  default     = "gateway"
}

variable "region" {
  description = "Home region of the stack."
  type        = string
  default     = "us-east-1"
}

variable "services" {
  description = "Services behind the load balancer, in the order in which their paths are tried."
  type        = list(object({ name = string, path = string }))

  default = [
    { name = "orders-v1", path = "/v1/orders/*" },
    { name = "search-v1", path = "/v1/search/*" },
    { name = "search-v2", path = "/v2/search/*" },
    { name = "legacy", path = "/v1/*" },
  ]
}
