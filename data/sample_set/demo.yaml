kind: sample_set
sample_set:
  title: Demo
  description: Baselines, not models. The stored answers were written to fail at different stages.
  samples:
    - [none, reference]
    - [flawed_answers, replay]
    - [none, noop]
