provider "aws" {
  region = var.region
}

# The backup team pins this alias in its own tooling.
provider "aws" {
  alias  = "backup"
  region = "eu-west-1"
}
