kind: case_set
case_set:
  title: Mocked benchmark
  description: Three model-written scenarios that the parser alone can grade.
  depth: static
