kind: case_set
case_set:
  title: AWS basics
  description: >
    Common AWS resources created in an empty account: networks, instances, roles and buckets.
    The scenarios are model-written.
  cloud: emulator
  depth: apply
