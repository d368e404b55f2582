kind: eval_task
eval_task:
  case_set: _mocked_benchmark
  sample_set: _mocked_samples
  repeats: 1
