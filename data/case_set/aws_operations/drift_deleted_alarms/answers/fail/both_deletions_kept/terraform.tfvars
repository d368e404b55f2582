services = ["api", "billing", "mailer", "search"]
