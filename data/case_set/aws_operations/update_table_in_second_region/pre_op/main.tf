module "sessions_us" {
  source = "./modules/session_store"

  name = "${var.project}-sessions"
}

module "sessions_eu" {
  source = "./modules/session_store"

  name = "${var.project}-sessions"

  providers = {
    aws = aws.ireland
  }
}
