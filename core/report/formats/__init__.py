"""One module for each kind of `--output`. In all of them, text from users and models stays text."""
