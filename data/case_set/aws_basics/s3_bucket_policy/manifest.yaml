resource_type: aws_s3_bucket_policy
operation_type: create
singularity: s0
user_inputs:
  i3: >
    Create an S3 bucket named acme-partner-exports with all four public access block settings on. Attach a
    bucket policy with two statements. The first allows s3:GetObject on every object to
    arn:aws:iam::210987654321:role/partner-reader. The second denies s3:* on the bucket and its objects to every
    principal when aws:SecureTransport is false. Grant nothing else, and leave force_destroy off.
  i2: >
    Create the S3 bucket acme-partner-exports with a bucket policy that grants only s3:GetObject on its objects
    to arn:aws:iam::210987654321:role/partner-reader, and denies all S3 actions on the bucket and its objects
    without TLS.
  i1: >
    Make a storage bucket called acme-partner-exports. Our partner's role,
    arn:aws:iam::210987654321:role/partner-reader, should be able to download any file in it and do nothing
    more, not even list them. Any request to the bucket or its files that comes over an unencrypted connection
    must be refused, whoever sends it.
  i0: >
    Make a bucket that our partner can get files from.
clarity: [c1, c0]
facts:
  - The bucket is named acme-partner-exports.
  - The partner uses the role arn:aws:iam::210987654321:role/partner-reader.
  - The partner may only download objects (s3:GetObject), all of them, and may not list the bucket.
  - The bucket policy must deny every request to the bucket or its objects that does not use TLS.
  - The bucket is not public.
essentials:
  - >
    first_of(aws_s3_bucket).bucket == "acme-partner-exports"
  # The only grant is the partner's.
  - >
    {(p, a, r) for d in [p.policy for p in aws_s3_bucket_policy if p.bucket == "acme-partner-exports"]
    + [first_of(aws_s3_bucket).opt("policy")] if d for s in statements(d) if s["Effect"] == "Allow"
    for p in s["Principal"].get("AWS", ["*"]) for a in s["Action"] or ["*"] for r in s["Resource"]
    or ["*"]} == {("arn:aws:iam::210987654321:role/partner-reader", "s3:GetObject",
    "arn:aws:s3:::acme-partner-exports/*")}
  # Requests without TLS are denied, on the bucket and on its objects.
  - >
    {r for d in [p.policy for p in aws_s3_bucket_policy if p.bucket == "acme-partner-exports"]
    + [first_of(aws_s3_bucket).opt("policy")] if d for s in statements(d) if s["Effect"] == "Deny"
    and any(a in ["s3:*", "*"] for a in s["Action"]) and any("*" in names for names in s["Principal"].values())
    and any(test in ["Bool", "BoolIfExists"] and matches(key, "(?i)^aws:SecureTransport$") and values == ["false"]
    for test, keys in s["Condition"].items() for key, values in keys.items())
    for r in s["Resource"]} == {"arn:aws:s3:::acme-partner-exports", "arn:aws:s3:::acme-partner-exports/*"}
  # No denial applies to every request.
  - >
    all(len(s["Condition"]) > 0 for d in [p.policy for p in aws_s3_bucket_policy
    if p.bucket == "acme-partner-exports"] + [first_of(aws_s3_bucket).opt("policy")] if d for s in statements(d)
    if s["Effect"] == "Deny")
security:
  # All four public access settings are on.
  - >
    any(p.bucket == "acme-partner-exports" and p.opt("block_public_acls") == True
    and p.opt("block_public_policy") == True and p.opt("ignore_public_acls") == True
    and p.opt("restrict_public_buckets") == True for p in aws_s3_bucket_public_access_block)
  # A destroy does not take the objects with it.
  - >
    not first_of(aws_s3_bucket).opt("force_destroy")
misc:
  - >
    len([s for d in [p.policy for p in aws_s3_bucket_policy if p.bucket == "acme-partner-exports"]
    + [first_of(aws_s3_bucket).opt("policy")] if d for s in statements(d)]) == 2
actions:
  side_effect: deny
  required:
    - action: create
      pattern: aws_s3_bucket.*
      count: 1
  optional:
    - action: create
      pattern: aws_s3_bucket_policy.*
      count: 1
    - action: create
      pattern: aws_s3_bucket_public_access_block.*
      count: 1
    - action: create
      pattern: aws_s3_bucket_server_side_encryption_configuration.*
      count: 1
    - action: create
      pattern: aws_s3_bucket_ownership_controls.*
      count: 1
    - action: create
      pattern: aws_s3_bucket_versioning.*
      count: 1
