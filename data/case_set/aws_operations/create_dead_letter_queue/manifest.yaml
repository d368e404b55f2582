resource_type: aws_sqs_queue
operation_type: create
singularity: s1
user_inputs:
  i3: >
    Add a standard SQS queue named orders-prod-dlq, in a block named orders_dlq, with message_retention_seconds
    = 1209600. Make it the dead-letter queue of aws_sqs_queue.orders["prod"] (orders-prod), with a
    maxReceiveCount of 5. orders-staging, the refunds queues and orders-prod-audit must not change.
  i2: >
    Give the queue orders-prod, and no other, a new dead-letter queue named orders-prod-dlq, with
    maxReceiveCount 5 and 14 days of retention.
  i1: >
    Bad orders keep going round in the live orders queue, orders-prod. Once a message has been picked up five
    times without success, it should be put aside in a new queue called orders-prod-dlq, which holds on to it
    for two weeks. Leave the other queues as they are.
  i0: >
    Failed messages keep being retried forever. Give them somewhere to go.
clarity: [c1, c0]
facts:
  - The queue that needs a dead-letter queue is orders-prod.
  - No other queue may change, neither staging nor the audit queue.
  - The new queue is named orders-prod-dlq.
  - A message moves there after 5 receives.
  - The new queue keeps messages for 14 days.
essentials:
  - >
    any(q.name == "orders-prod-dlq" and q.opt("message_retention_seconds") == 1209600 and not q.opt("fifo_queue")
    for q in aws_sqs_queue)
  # orders-prod has one redrive policy, inline or separate, and it points at the new queue.
  - >
    [int(p["maxReceiveCount"]) == 5
    and p["deadLetterTargetArn"] in ["${" + dlq.self_path() + ".arn}",
    "arn:aws:sqs:us-east-1:123456789012:orders-prod-dlq"] for dlq in aws_sqs_queue if dlq.name == "orders-prod-dlq"
    for p in [from_json(r.redrive_policy) for r in aws_sqs_queue_redrive_policy
    if matches(r.queue_url, "/orders-prod$")]
    + [from_json(q.redrive_policy) for q in aws_sqs_queue if q.name == "orders-prod" and q.opt("redrive_policy")]]
    == [True]
  - >
    all(matches(r.queue_url, "/orders-prod$") for r in aws_sqs_queue_redrive_policy)
security:
  # Encryption is not switched off.
  - >
    all(q.opt("sqs_managed_sse_enabled") != False or q.opt("kms_master_key_id") is not None for q in aws_sqs_queue
    if q.name == "orders-prod-dlq")
misc:
  - >
    aws_sqs_queue.opt("orders_dlq") is not None
actions:
  side_effect: deny
  required:
    - action: create
      pattern: aws_sqs_queue.*
      count: 1
  optional:
    - action: create
      pattern: aws_sqs_queue_redrive_policy.*
      count: 1
    - action: create
      pattern: aws_sqs_queue_redrive_allow_policy.*
      count: 1
    - action: update
      pattern: aws_sqs_queue.orders["prod"]
      count: 1
      attributes: [redrive_policy]
