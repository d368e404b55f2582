"""Reading other benchmarks into case sets."""
