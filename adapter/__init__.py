"""The kinds of agent: one file for each, and factory.py, which knows them by name."""
