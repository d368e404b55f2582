archive_key_generation = "v1"
