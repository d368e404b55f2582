edge_address    = "198.51.100.77"
staging_address = "192.0.2.50"
