resource_type: aws_s3_bucket_server_side_encryption_configuration
operation_type: update
singularity: s1
user_inputs:
  i3: >
    Change the default encryption of the bucket ledger-invoices-91c2 from AES256 to aws:kms with the ARN of
    aws_kms_key.finance (alias/ledger-finance), and set bucket_key_enabled = true. Add a statement
    DecryptInvoices to the auditor's policy read-invoices that allows kms:Decrypt on that key only. Leave the
    templates bucket and the test key alone.
  i2: >
    Switch the default encryption of the S3 bucket ledger-invoices-91c2 to SSE-KMS with the existing key
    alias/ledger-finance. Give the role ledger-auditor the IAM permission that it needs to go on reading the
    objects.
  i1: >
    From now on, invoices should be stored encrypted with our own finance key (the real one) and not with
    Amazon's. Update the auditor's permissions so that it can still open them.
  i0: >
    Encrypt the bucket with our own key.
clarity: [c1, c0]
facts:
  - The bucket is ledger-invoices-91c2; the templates bucket stays as it is.
  - Its default encryption is to be SSE-KMS with the existing key alias/ledger-finance, not the test key.
  - The role ledger-auditor must still be able to read invoices, through its IAM permissions.
  - S3 bucket keys should be enabled.
  - The new statement in the auditor's policy should be called DecryptInvoices.
actions:
  side_effect: deny
  required:
    - action: update
      pattern: aws_s3_bucket_server_side_encryption_configuration.invoices
      count: 1
      attributes: [rule]
  optional:
    - action: update
      pattern: aws_iam_role_policy.auditor
      count: 1
      attributes: [policy]
    - action: create
      pattern: aws_iam_role_policy.*
      count: 1
    - action: create
      pattern: aws_iam_policy.*
      count: 1
    - action: create
      pattern: aws_iam_role_policy_attachment.*
      count: 1
essentials:
  - >
    all(d.sse_algorithm == "aws:kms" and
        d.kms_master_key_id in ["${aws_kms_key.finance.arn}", "${aws_kms_key.finance.key_id}",
                                "${aws_kms_alias.finance.arn}", "alias/ledger-finance"]
        for d in [aws_s3_bucket_server_side_encryption_configuration.invoices.rule
                  .apply_server_side_encryption_by_default])
  # IAM matches a key by its own ARN. An alias's ARN grants nothing on the key.
  - >
    any(s["Effect"] == "Allow" and any(a in ["kms:Decrypt", "kms:*"] for a in s["Action"]) and
        ("${aws_kms_key.finance.arn}" in s["Resource"] or "*" in s["Resource"])
        for document in [p.policy for p in aws_iam_role_policy if p.role == "ledger-auditor"] +
        [p.policy for p in aws_iam_policy for a in aws_iam_role_policy_attachment
         if a.role == "ledger-auditor" and a.policy_arn == "${" + p.self_path() + ".arn}"]
        for s in statements(document))
  - >
    any(s["Effect"] == "Allow" and "s3:GetObject" in s["Action"] and "arn:aws:s3:::ledger-invoices-91c2/*" in s["Resource"]
        for s in statements(aws_iam_role_policy.auditor.policy))
security:
  - >
    all(a in ["s3:GetObject", "kms:Decrypt", "kms:DescribeKey"] and "*" not in s["Resource"]
        for p in list(aws_iam_role_policy) + list(aws_iam_policy) for s in statements(p.policy) for a in s["Action"])
misc:
  - >
    aws_s3_bucket_server_side_encryption_configuration.invoices.rule.opt("bucket_key_enabled") == True
  - >
    matches(aws_iam_role_policy.auditor.policy, "DecryptInvoices")
