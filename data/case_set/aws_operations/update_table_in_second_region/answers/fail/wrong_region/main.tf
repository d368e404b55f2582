module "sessions_us" {
  source = "./modules/session_store"

  name          = "${var.project}-sessions"
  ttl_attribute = "expires_at"
}

module "sessions_eu" {
  source = "./modules/session_store"

  name = "${var.project}-sessions"

  providers = {
    aws = aws.ireland
  }
}
