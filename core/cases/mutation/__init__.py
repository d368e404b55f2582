"""Answers that are made from `post_op`: rewrites that must pass, and mutants that must be caught."""
