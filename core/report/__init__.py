"""Statistics, gates and renderers. They read a result and nothing else."""
