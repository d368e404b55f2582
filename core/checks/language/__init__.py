"""The expression language of manifests."""
