"""Mends for the places where moto differs from AWS. A module is named after the moto package that it mends."""
