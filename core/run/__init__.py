"""From a task to a result: the trial pipeline, the journal and the evaluator."""
