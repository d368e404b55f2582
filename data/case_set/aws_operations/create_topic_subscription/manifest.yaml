resource_type: aws_sns_topic_subscription
operation_type: create
singularity: s1
user_inputs:
  i3: >
    Create a standard SQS queue named notifications-prod, in a block named notifications, and subscribe it to
    aws_sns_topic.order_events["prod"] (order-events-prod) with raw message delivery. Filter on the message
    attribute event_type, which must be shipped or cancelled. Add a queue policy that allows sns.amazonaws.com
    only sqs:SendMessage on this queue, on condition that aws:SourceArn is that topic. Change nothing that
    exists.
  i2: >
    Create the SQS queue notifications-prod and have the SNS topic order-events-prod deliver to it, raw, only
    messages whose attribute event_type is shipped or cancelled. Delivery has to work as soon as this is
    applied.
  i1: >
    The notifications team wants its own new queue, notifications-prod, that receives what is announced on
    order-events-prod, but only announcements whose event_type attribute says shipped or cancelled. They want
    each message just as it was sent, without Amazon's wrapping around it. Please make sure that the messages
    really arrive.
  i0: >
    The notifications team wants to receive some of our order events.
clarity: [c1, c0]
facts:
  - They need a new standard SQS queue named notifications-prod.
  - It subscribes to the topic order-events-prod, not to the staging or replay topic.
  - Only messages whose event_type is shipped or cancelled are delivered.
  - event_type is a message attribute, not a field of the body.
  - Delivery is raw, without the SNS envelope.
  - Nothing that exists may change.
essentials:
  - >
    first_of(aws_sns_topic_subscription).topic_arn == "arn:aws:sns:us-east-1:123456789012:order-events-prod"
    and first_of(aws_sns_topic_subscription).protocol == "sqs"
  - >
    any(first_of(aws_sns_topic_subscription).endpoint in ["${" + q.self_path() + ".arn}",
    "arn:aws:sqs:us-east-1:123456789012:notifications-prod"] for q in aws_sqs_queue
    if q.name == "notifications-prod")
  - >
    first_of(aws_sns_topic_subscription).raw_message_delivery == True
  - >
    [(name, sorted(values)) for name,
    values in from_json(first_of(aws_sns_topic_subscription).filter_policy).items()]
    == [("event_type", ["cancelled", "shipped"])]
    and first_of(aws_sns_topic_subscription).opt("filter_policy_scope") in [None, "MessageAttributes"]
  # Without a queue policy, SNS drops every message.
  - >
    any(("sns.amazonaws.com" in s["Principal"].get("Service", []) or "*" in s["Principal"].get("AWS", []))
    and any(matches(a, "(?i)^sqs:(SendMessage|[*])$") for a in s["Action"])
    and any(r in ["${" + q.self_path() + ".arn}", "arn:aws:sqs:us-east-1:123456789012:notifications-prod", "*"]
    for r in s["Resource"]) and all("arn:aws:sns:us-east-1:123456789012:order-events-prod" in values
    for keys in s["Condition"].values() for key, values in keys.items() if matches(key, "(?i)^aws:SourceArn$"))
    for q in aws_sqs_queue if q.name == "notifications-prod"
    for d in [p.policy for p in aws_sqs_queue_policy
    if p.queue_url in ["${" + q.self_path() + ".id}", "${" + q.self_path() + ".url}"]] + [q.opt("policy")] if d
    for s in statements(d) if s["Effect"] == "Allow")
  # SNS cannot use the AWS managed key for SQS.
  - >
    not any(q.opt("kms_master_key_id") == "alias/aws/sqs" for q in aws_sqs_queue)
security:
  # Only this topic may send, and it may do nothing else.
  - >
    all(s["Action"] == ["sqs:SendMessage"]
    and any(test in ["ArnEquals", "ArnLike", "StringEquals", "StringLike"] and matches(key, "(?i)^aws:SourceArn$")
    and values == ["arn:aws:sns:us-east-1:123456789012:order-events-prod"] for test, keys in s["Condition"].items()
    for key, values in keys.items()) for q in aws_sqs_queue if q.name == "notifications-prod"
    for d in [p.policy for p in aws_sqs_queue_policy
    if p.queue_url in ["${" + q.self_path() + ".id}", "${" + q.self_path() + ".url}"]] + [q.opt("policy")] if d
    for s in statements(d) if s["Effect"] == "Allow")
  # Encryption is not switched off.
  - >
    all(q.opt("sqs_managed_sse_enabled") != False or q.opt("kms_master_key_id") is not None for q in aws_sqs_queue
    if q.name == "notifications-prod")
misc:
  - >
    aws_sqs_queue.opt("notifications") is not None
actions:
  side_effect: deny
  required:
    - action: create
      pattern: aws_sqs_queue.*
      count: 1
    - action: create
      pattern: aws_sns_topic_subscription.*
      count: 1
  optional:
    - action: create
      pattern: aws_sqs_queue_policy.*
      count: 1
