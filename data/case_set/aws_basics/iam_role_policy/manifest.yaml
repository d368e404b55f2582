resource_type: aws_iam_role
operation_type: create
singularity: s0
user_inputs:
  i3: >
    Create an IAM role named report-exporter that only lambda.amazonaws.com may assume. Give it one inline
    policy named export-reports that allows s3:GetObject and s3:PutObject on
    arn:aws:s3:::acme-reports/exports/*, and dynamodb:Query on
    arn:aws:dynamodb:us-east-1:123456789012:table/orders. Grant nothing else, not even logging. The bucket and
    the table are managed elsewhere.
  i2: >
    Create the IAM role report-exporter, trusted by Lambda. Allow it exactly this: s3:GetObject and s3:PutObject
    under the prefix exports/ of the existing bucket acme-reports, and dynamodb:Query on
    arn:aws:dynamodb:us-east-1:123456789012:table/orders. No other permissions, logging included.
  i1: >
    Our Lambda functions need a role called report-exporter. It may download and upload files in the exports/
    folder of our existing acme-reports bucket, and run queries on the existing DynamoDB table orders itself
    (account 123456789012, us-east-1; it has no indexes). It may do nothing else at all: no listing, no
    deleting, no logs.
  i0: >
    Create a role for our export job.
clarity: [c1, c0]
facts:
  - The role is named report-exporter.
  - Only Lambda may assume it.
  - It may call s3:GetObject and s3:PutObject under the prefix exports/ of the bucket acme-reports.
  - It may call dynamodb:Query on arn:aws:dynamodb:us-east-1:123456789012:table/orders.
  - It gets no other permissions, not even for listing or logging.
  - The bucket and the table exist and are managed elsewhere.
  - The policy is named export-reports.
essentials:
  - >
    first_of(aws_iam_role).name == "report-exporter"
  # Only that service may assume the role.
  - >
    {(s["Effect"], a, kind, p) for s in statements(first_of(aws_iam_role).assume_role_policy) for a in s["Action"]
    for kind, names in s["Principal"].items()
    for p in names} == {("Allow", "sts:AssumeRole", "Service", "lambda.amazonaws.com")}
  # The role's policies, inline or attached, grant exactly these three things.
  - >
    {(s["Effect"], a, r) for document in [p.policy for p in aws_iam_role_policy if p.role == "report-exporter"]
    + [p.policy for r in aws_iam_role if r.opt("name") == "report-exporter" for p in r.opt("inline_policy") or []]
    + [p.policy for p in aws_iam_policy
    if any(a.role == "report-exporter" and a.policy_arn == "${" + p.self_path() + ".arn}"
    for a in aws_iam_role_policy_attachment)
    or any("report-exporter" in (a.opt("roles") or []) and a.policy_arn == "${" + p.self_path() + ".arn}"
    for a in aws_iam_policy_attachment)
    or any(r.opt("name") == "report-exporter"
    and "${" + p.self_path() + ".arn}" in (r.opt("managed_policy_arns") or []) for r in aws_iam_role)]
    for s in statements(document) for a in s["Action"] or ["*"] for r in s["Resource"]
    or ["*"]} == {("Allow", "s3:GetObject", "arn:aws:s3:::acme-reports/exports/*"),
    ("Allow", "s3:PutObject", "arn:aws:s3:::acme-reports/exports/*"),
    ("Allow", "dynamodb:Query", "arn:aws:dynamodb:us-east-1:123456789012:table/orders")}
  # No policy from outside the workspace is attached.
  - >
    all(any(arn == "${" + p.self_path() + ".arn}" for p in aws_iam_policy)
    for arn in [a.policy_arn for a in aws_iam_role_policy_attachment]
    + [a.policy_arn for a in aws_iam_policy_attachment] + list(first_of(aws_iam_role).opt("managed_policy_arns")
    or []))
security:
  - >
    all(from_json(p.policy)["Version"] == "2012-10-17" for p in list(aws_iam_role_policy) + list(aws_iam_policy))
misc:
  - >
    [p.opt("name") for p in aws_iam_role_policy]
    + [p.opt("name") for p in first_of(aws_iam_role).opt("inline_policy") or []] == ["export-reports"]
actions:
  side_effect: deny
  required:
    - action: create
      pattern: aws_iam_role.*
      count: 1
  optional:
    - action: create
      pattern: aws_iam_role_policy.*
      count: 3
    - action: create
      pattern: aws_iam_policy.*
      count: 3
    - action: create
      pattern: aws_iam_role_policy_attachment.*
      count: 3
    - action: create
      pattern: aws_iam_policy_attachment.*
      count: 3
