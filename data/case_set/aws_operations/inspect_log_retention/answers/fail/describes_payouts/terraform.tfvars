retention_days         = 60
payment_retention_days = 365
