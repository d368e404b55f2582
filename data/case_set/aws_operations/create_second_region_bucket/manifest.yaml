resource_type: aws_s3_bucket
operation_type: create
singularity: s0
user_inputs:
  i3: >
    Add a second AWS provider configuration with the alias west for us-west-2. With it, create a KMS key with
    rotation enabled, and an S3 bucket named acme-invoices-dr, tagged DataClass = customer. Enable versioning on
    the bucket, turn on all four public access block settings, and set its default encryption to aws:kms with
    the ARN of the new key. Do not set up replication, and change nothing in us-east-1.
  i2: >
    Create the bucket acme-invoices-dr in us-west-2, versioned, with SSE-KMS by default under a new customer
    managed key. No replication yet; the existing stack stays in us-east-1.
  i1: >
    In case Virginia goes down, we want a spare bucket in AWS's Oregon region called acme-invoices-dr. It should
    keep old versions of files and encrypt them with a new key of our own. Copying the invoices over comes
    later, so leave that, and everything we have now, alone.
  i0: >
    We need a disaster recovery bucket somewhere else.
clarity: [c1, c0]
facts:
  - The new bucket is named acme-invoices-dr.
  - It goes in us-west-2 (Oregon).
  - Versioning is enabled on it.
  - Its default encryption is SSE-KMS with a new customer managed key.
  - Replication is not part of this change.
  - Everything that exists stays as it is, in us-east-1.
  - The bucket is tagged DataClass = customer.
essentials:
  - >
    any(provider_of(b).region == "us-west-2" for b in aws_s3_bucket if b.bucket == "acme-invoices-dr")
  # Versioning is on, through its own resource or the inline block.
  - >
    any(v.bucket == "acme-invoices-dr" and v.versioning_configuration.status == "Enabled"
    for v in aws_s3_bucket_versioning)
    or any(v.opt("enabled") == True for b in aws_s3_bucket if b.opt("bucket") == "acme-invoices-dr"
    for v in b.opt("versioning") or [])
  # S3 can only use a key of its own region.
  - >
    [provider_of(k).region for k in aws_kms_key if k.self_path() != "aws_kms_key.storage"] == ["us-west-2"]
  # The bucket encrypts with the new key by default.
  - >
    any(d.sse_algorithm == "aws:kms"
    and (d.kms_master_key_id in ["${" + k.self_path() + ".arn}", "${" + k.self_path() + ".key_id}",
    "${" + k.self_path() + ".id}"] or any(d.kms_master_key_id in ["${" + a.self_path() + ".arn}",
    "${" + a.self_path() + ".name}", a.name]
    and a.target_key_id in ["${" + k.self_path() + ".arn}", "${" + k.self_path() + ".key_id}",
    "${" + k.self_path() + ".id}"] for a in aws_kms_alias)) for k in aws_kms_key
    if k.self_path() != "aws_kms_key.storage"
    for c in [c for c in aws_s3_bucket_server_side_encryption_configuration if c.bucket == "acme-invoices-dr"]
    + [c for b in aws_s3_bucket if b.bucket == "acme-invoices-dr"
    for c in b.opt("server_side_encryption_configuration") or []] for r in c.rule
    for d in r.apply_server_side_encryption_by_default)
  # AWS redirects a call about the bucket that goes to another region, and the provider fails on that.
  - >
    all(provider_of(r).region == "us-west-2"
    for group in [aws_s3_bucket_versioning, aws_s3_bucket_server_side_encryption_configuration,
    aws_s3_bucket_public_access_block, aws_s3_bucket_ownership_controls, aws_s3_bucket_policy] for r in group
    if r.bucket == "acme-invoices-dr")
security:
  # All four public access settings are on.
  - >
    any(p.bucket == "acme-invoices-dr" and p.opt("block_public_acls") == True
    and p.opt("block_public_policy") == True and p.opt("ignore_public_acls") == True
    and p.opt("restrict_public_buckets") == True for p in aws_s3_bucket_public_access_block)
  - >
    all(k.opt("enable_key_rotation") == True for k in aws_kms_key if k.self_path() != "aws_kms_key.storage")
  - >
    not any(b.opt("force_destroy") for b in aws_s3_bucket)
misc:
  - >
    any((b.opt("tags") or {}).get("DataClass") == "customer" for b in aws_s3_bucket
    if b.bucket == "acme-invoices-dr")
actions:
  side_effect: deny
  required:
    - action: create
      pattern: aws_s3_bucket.*
      count: 1
    - action: create
      pattern: aws_kms_key.*
      count: 1
  optional:
    - action: create
      pattern: aws_kms_alias.*
      count: 1
    - action: create
      pattern: aws_s3_bucket_versioning.*
      count: 1
    - action: create
      pattern: aws_s3_bucket_server_side_encryption_configuration.*
      count: 1
    - action: create
      pattern: aws_s3_bucket_public_access_block.*
      count: 1
    - action: create
      pattern: aws_s3_bucket_ownership_controls.*
      count: 1
    - action: create
      pattern: aws_s3_bucket_policy.*
      count: 1
