locals {
  prefix = var.project
}
