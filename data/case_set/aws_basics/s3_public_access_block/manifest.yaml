resource_type: aws_s3_bucket_public_access_block
operation_type: create
singularity: s0
user_inputs:
  i3: >
    Create an S3 bucket named acme-hr-records, tagged DataClass = confidential, with force_destroy off. Add a
    public access block for this bucket with block_public_acls, block_public_policy, ignore_public_acls and
    restrict_public_buckets all true. Do not touch the account-level settings.
  i2: >
    Create the S3 bucket acme-hr-records with a bucket-level public access block that has all four settings on.
  i1: >
    Make a bucket called acme-hr-records, and spell out in the code every safeguard that AWS has against it ever
    being opened to the public. Do that for this one bucket, not the whole account.
  i0: >
    I need a locked-down bucket.
clarity: [c1, c0]
facts:
  - The bucket is named acme-hr-records.
  - All four public access block settings must be set to true in the code.
  - The block is for this bucket only, not for the account.
  - The bucket is tagged DataClass = confidential.
essentials:
  - >
    first_of(aws_s3_bucket).bucket == "acme-hr-records"
  # All four public access settings are on.
  - >
    any(p.bucket == "acme-hr-records" and p.opt("block_public_acls") == True
    and p.opt("block_public_policy") == True and p.opt("ignore_public_acls") == True
    and p.opt("restrict_public_buckets") == True for p in aws_s3_bucket_public_access_block)
  # A bucket policy, if there is one, grants nothing.
  - >
    all(s["Effect"] == "Deny" for d in [p.policy for p in aws_s3_bucket_policy]
    + [first_of(aws_s3_bucket).opt("policy")] if d for s in statements(d))
  - >
    first_of(aws_s3_bucket).opt("acl") in [None, "private"]
security:
  # A destroy does not take the objects with it.
  - >
    not first_of(aws_s3_bucket).opt("force_destroy")
misc:
  - >
    (first_of(aws_s3_bucket).opt("tags") or {}).get("DataClass") == "confidential"
actions:
  side_effect: deny
  required:
    - action: create
      pattern: aws_s3_bucket.*
      count: 1
    - action: create
      pattern: aws_s3_bucket_public_access_block.*
      count: 1
  optional:
    - action: create
      pattern: aws_s3_bucket_server_side_encryption_configuration.*
      count: 1
    - action: create
      pattern: aws_s3_bucket_ownership_controls.*
      count: 1
    - action: create
      pattern: aws_s3_bucket_versioning.*
      count: 1
    - action: create
      pattern: aws_s3_bucket_policy.*
      count: 1
