"""One module per script: arguments in, exit code out."""
