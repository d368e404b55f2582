module "points" {
  source = "./modules/table"

  name = "${var.project}-points"
}

module "points_history" {
  source = "./modules/table"

  name = "${var.project}-points-history"
}
