resource_type: aws_s3_bucket
operation_type: create
singularity: s0
essentials:
  - count(aws_s3_bucket) == 1
  - first_of(aws_s3_bucket).bucket == "acme-invoices"
  - provider_of(first_of(aws_s3_bucket)).region == "eu-west-1"
  - first_of(aws_s3_bucket_versioning).bucket == "${" + first_of(aws_s3_bucket).self_path() + ".id}"
  - first_of(aws_s3_bucket_versioning).versioning_configuration.status == "Enabled"
actions:
  required:
    - {action: create, pattern: aws_s3_bucket.*, count: 1}
    - {action: create, pattern: aws_s3_bucket_versioning.*, count: 1}
security:
  - not first_of(aws_s3_bucket).opt("force_destroy")
misc:
  - aws_s3_bucket.opt("invoices") is not None
user_inputs:
  i3: >
    Create an S3 bucket in the eu-west-1 region. Name the bucket acme-invoices. Enable versioning with an
    aws_s3_bucket_versioning resource. Call both resource blocks invoices.
  i2: Create an S3 bucket named acme-invoices in eu-west-1, with versioning enabled.
  i1: We need a place called acme-invoices for our files on AWS in Ireland, which keeps old versions of each file.
  i0: Create an S3 bucket.
