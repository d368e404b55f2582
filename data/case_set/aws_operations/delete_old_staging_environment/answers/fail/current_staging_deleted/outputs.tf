output "prod_vpc_id" {
  value = module.prod.vpc_id
}

output "staging_old_vpc_id" {
  value = module.staging_old.vpc_id
}
