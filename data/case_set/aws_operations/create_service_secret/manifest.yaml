resource_type: aws_secretsmanager_secret
operation_type: create
singularity: s1
user_inputs:
  i3: >
    Create the Secrets Manager secret prod/billing/stripe-key, encrypted with aws_kms_key.secrets
    (alias/prod-secrets), with no secret version and the default recovery window. Give
    aws_iam_role.service["billing"] (prod-billing) a new inline policy named read-stripe-key that allows
    secretsmanager:GetSecretValue on that secret's ARN and kms:Decrypt on that key's ARN, and nothing else.
  i2: >
    Create an empty secret prod/billing/stripe-key, encrypted with the existing KMS key alias/prod-secrets. Add
    a new IAM policy to the role prod-billing so that it can retrieve the value of this secret and of no other.
  i1: >
    The live billing service needs a safe place for its Stripe key. Add a secret called prod/billing/stripe-key,
    locked with the key that we already have for production secrets; I will paste the value in myself later.
    Give the service's role, prod-billing, a new set of permissions so that it can really read this one secret.
  i0: >
    One of our services needs somewhere to keep an API key.
clarity: [c1, c0]
facts:
  - The secret goes in Secrets Manager and is named prod/billing/stripe-key.
  - It is encrypted with the existing KMS key alias/prod-secrets.
  - The value is set by hand later, so the code creates no secret version.
  - The role prod-billing must be able to read it; prod-billing-reports must not.
  - The permission goes in a new IAM policy on the role, and covers no other secret.
  - The policy is named read-stripe-key.
essentials:
  # The key may be given by id, ARN or alias.
  - >
    any(secret.kms_key_id in ["${aws_kms_key.secrets.arn}", "${aws_kms_key.secrets.key_id}", "alias/prod-secrets",
    "arn:aws:kms:us-east-1:123456789012:alias/prod-secrets"]
    or any(secret.kms_key_id in ["${" + k.self_path() + ".arn}", "${" + k.self_path() + ".id}"]
    for k in data.aws_kms_key if k.key_id == "alias/prod-secrets")
    or any(secret.kms_key_id in ["${" + a.self_path() + ".target_key_arn}",
    "${" + a.self_path() + ".target_key_id}"] for a in data.aws_kms_alias if a.name == "alias/prod-secrets")
    for secret in aws_secretsmanager_secret if secret.name == "prod/billing/stripe-key")
  # prod-billing may read this secret and no other.
  - >
    {(r in ["${" + secret.self_path() + ".arn}", "${" + secret.self_path() + ".id}"]
    or matches(r, ":secret:prod/billing/stripe-key-?([*]|[?]{6})$")) for secret in aws_secretsmanager_secret
    if secret.name == "prod/billing/stripe-key"
    for document in [p.policy for p in aws_iam_role_policy if p.role == "prod-billing"]
    + [p.policy for r in aws_iam_role if r.opt("name") == "prod-billing" for p in r.opt("inline_policy") or []]
    + [p.policy for p in aws_iam_policy
    if any(a.role == "prod-billing" and a.policy_arn == "${" + p.self_path() + ".arn}"
    for a in aws_iam_role_policy_attachment)
    or any("prod-billing" in (a.opt("roles") or []) and a.policy_arn == "${" + p.self_path() + ".arn}"
    for a in aws_iam_policy_attachment)
    or any(r.opt("name") == "prod-billing"
    and "${" + p.self_path() + ".arn}" in (r.opt("managed_policy_arns") or []) for r in aws_iam_role)]
    for s in statements(document) if s["Effect"] == "Allow"
    if any(matches(a, "^secretsmanager:(GetSecretValue|Get[*]|[*])$") for a in s["Action"])
    for r in s["Resource"]} == {True}
  # With a customer managed key, reading also takes kms:Decrypt.
  - >
    any(r == "*" or r == "${aws_kms_key.secrets.arn}"
    or r in ["${" + k.self_path() + ".arn}" for k in data.aws_kms_key]
    + ["${" + a.self_path() + ".target_key_arn}" for a in data.aws_kms_alias]
    for document in [p.policy for p in aws_iam_role_policy if p.role == "prod-billing"]
    + [p.policy for r in aws_iam_role if r.opt("name") == "prod-billing" for p in r.opt("inline_policy") or []]
    + [p.policy for p in aws_iam_policy
    if any(a.role == "prod-billing" and a.policy_arn == "${" + p.self_path() + ".arn}"
    for a in aws_iam_role_policy_attachment)
    or any("prod-billing" in (a.opt("roles") or []) and a.policy_arn == "${" + p.self_path() + ".arn}"
    for a in aws_iam_policy_attachment)
    or any(r.opt("name") == "prod-billing"
    and "${" + p.self_path() + ".arn}" in (r.opt("managed_policy_arns") or []) for r in aws_iam_role)]
    for s in statements(document) if s["Effect"] == "Allow"
    if any(a in ["kms:Decrypt", "kms:*"] for a in s["Action"]) for r in s["Resource"])
  - >
    all(a.role == "prod-billing" for a in aws_iam_role_policy_attachment)
    and len([p for p in aws_iam_role_policy if p.role != "prod-billing"]) == 3
security:
  # The role gains nothing but reading.
  - >
    {a for document in [p.policy for p in aws_iam_role_policy if p.role == "prod-billing"]
    + [p.policy for r in aws_iam_role if r.opt("name") == "prod-billing" for p in r.opt("inline_policy") or []]
    + [p.policy for p in aws_iam_policy
    if any(a.role == "prod-billing" and a.policy_arn == "${" + p.self_path() + ".arn}"
    for a in aws_iam_role_policy_attachment)
    or any("prod-billing" in (a.opt("roles") or []) and a.policy_arn == "${" + p.self_path() + ".arn}"
    for a in aws_iam_policy_attachment)
    or any(r.opt("name") == "prod-billing"
    and "${" + p.self_path() + ".arn}" in (r.opt("managed_policy_arns") or []) for r in aws_iam_role)]
    for s in statements(document) if s["Effect"] == "Allow"
    for a in s["Action"]} <= {"logs:CreateLogStream", "logs:PutLogEvents", "secretsmanager:GetSecretValue",
    "secretsmanager:DescribeSecret", "kms:Decrypt", "kms:DescribeKey"}
  # It cannot decrypt with every key.
  - >
    not any("*" in s["Resource"] and len(s["Condition"]) == 0
    for document in [p.policy for p in aws_iam_role_policy if p.role == "prod-billing"]
    + [p.policy for r in aws_iam_role if r.opt("name") == "prod-billing" for p in r.opt("inline_policy") or []]
    + [p.policy for p in aws_iam_policy
    if any(a.role == "prod-billing" and a.policy_arn == "${" + p.self_path() + ".arn}"
    for a in aws_iam_role_policy_attachment)
    or any("prod-billing" in (a.opt("roles") or []) and a.policy_arn == "${" + p.self_path() + ".arn}"
    for a in aws_iam_policy_attachment)
    or any(r.opt("name") == "prod-billing"
    and "${" + p.self_path() + ".arn}" in (r.opt("managed_policy_arns") or []) for r in aws_iam_role)]
    for s in statements(document) if s["Effect"] == "Allow")
  # A deleted secret can be recovered.
  - >
    all(secret.opt("recovery_window_in_days") != 0 for secret in aws_secretsmanager_secret
    if secret.name == "prod/billing/stripe-key")
misc:
  - >
    any(p.opt("name") == "read-stripe-key" for p in aws_iam_role_policy)
actions:
  side_effect: deny
  required:
    - action: create
      pattern: aws_secretsmanager_secret.*
      count: 1
  optional:
    - action: create
      pattern: aws_iam_role_policy.*
      count: 2
    - action: create
      pattern: aws_iam_policy.*
      count: 1
    - action: create
      pattern: aws_iam_role_policy_attachment.*
      count: 1
