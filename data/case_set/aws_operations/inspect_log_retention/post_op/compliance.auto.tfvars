payment_retention_days = 731
