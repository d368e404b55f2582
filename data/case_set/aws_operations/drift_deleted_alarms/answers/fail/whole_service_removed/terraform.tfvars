services = ["api", "billing", "mailer"]
