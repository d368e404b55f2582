provider "aws" {
  region = var.region
}

provider "aws" {
  alias  = "frankfurt"
  region = "eu-central-1"
}

# The backup team pins this alias in its own tooling.
provider "aws" {
  alias  = "backup"
  region = "eu-west-1"
}
