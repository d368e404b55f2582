"""The resource view: what the code gives each resource, however it is spelled."""
