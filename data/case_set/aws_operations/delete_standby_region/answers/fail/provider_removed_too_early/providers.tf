provider "aws" {
  region = var.region
}

provider "aws" {
  alias  = "secondary"
  region = "eu-west-1"
}
