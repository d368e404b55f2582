"""Measurements. Each module runs from the checkout as `python -m benchmarks.NAME`."""
