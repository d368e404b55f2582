kind: eval_task
eval_task:
  case_set: aws_basics
  sample_set: demo
  cases:
    - iam_role_policy/*/c1
    - s3_bucket_policy/*/c1
    - s3_cors_configuration/*/c1
    - s3_public_access_block/*/c1
    - vpc_internet_gateway/*/c1
    - vpc_nat_gateway/*/c1
