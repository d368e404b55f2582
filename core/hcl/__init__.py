"""Reading and changing OpenTofu code."""
