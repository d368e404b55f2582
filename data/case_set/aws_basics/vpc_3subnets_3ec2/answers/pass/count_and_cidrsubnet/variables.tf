variable "cidr" {
  default = "10.0.0.0/16"
}

variable "zones" {
  default = ["a", "b", "c"]
}
