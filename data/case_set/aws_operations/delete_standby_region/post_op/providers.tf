provider "aws" {
  region = var.region
}

provider "aws" {
  alias  = "secondary"
  region = "eu-west-1"
}

# Needed until the standby's resources have been destroyed.
provider "aws" {
  alias  = "standby"
  region = "us-west-2"
}
