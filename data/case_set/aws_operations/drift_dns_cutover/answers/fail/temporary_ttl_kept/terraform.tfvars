edge_address    = "192.0.2.10"
staging_address = "192.0.2.50"
