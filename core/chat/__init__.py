"""Talking to models: the client, the informer and reading files out of a reply."""
