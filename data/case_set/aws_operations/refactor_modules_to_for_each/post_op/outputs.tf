output "prod_vpc_id" {
  value = module.environment["prod"].vpc_id
}

output "staging_vpc_id" {
  value = module.environment["staging"].vpc_id
}

output "dev_vpc_id" {
  value = module.environment["dev"].vpc_id
}
