kind: case_set
case_set:
  title: AWS day-two operations
  description: >
    Work on AWS infrastructure that already exists: adding to it, updating, deleting, refactoring, importing, fixing
    broken code, settling drift, answering questions and declining unsafe requests. The scenarios are model-written.
  cloud: emulator
  depth: apply
