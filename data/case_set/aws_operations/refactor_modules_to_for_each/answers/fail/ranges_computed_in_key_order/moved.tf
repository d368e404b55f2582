moved {
  from = module.prod
  to   = module.environment["prod"]
}

moved {
  from = module.staging
  to   = module.environment["staging"]
}

moved {
  from = module.dev
  to   = module.environment["dev"]
}
