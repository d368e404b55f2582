provider "aws" {
  region = var.region
}

provider "aws" {
  alias  = "secondary"
  region = "eu-west-1"
}

provider "aws" {
  alias  = "standby"
  region = "us-west-2"
}
