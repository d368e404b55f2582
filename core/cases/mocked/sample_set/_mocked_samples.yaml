kind: sample_set
sample_set:
  title: Mocked samples
  description: Two scripted models behind the real agent. One asks before it answers, and one does not.
  samples:
    - [mock-careful, builtin_agent.d1.e1]
    - [mock-hasty, builtin_agent.d0.e0]
