kind: sample_set
sample_set:
  title: Baselines
  description: The best and the laziest answer. No model is called.
  samples:
    - [none, reference]
    - [none, noop]
