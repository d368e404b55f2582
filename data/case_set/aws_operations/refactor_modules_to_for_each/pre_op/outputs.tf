output "prod_vpc_id" {
  value = module.prod.vpc_id
}

output "staging_vpc_id" {
  value = module.staging.vpc_id
}

output "dev_vpc_id" {
  value = module.dev.vpc_id
}
