"""Manifests, snapshots, case sets and importers."""
