locals {
  prefix = "logs/"
}
