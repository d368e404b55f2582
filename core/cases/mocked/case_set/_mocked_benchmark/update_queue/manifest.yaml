resource_type: aws_sqs_queue
operation_type: update
singularity: s1
essentials:
  - aws_sqs_queue.orders.visibility_timeout_seconds == 120
  - aws_sqs_queue.orders_staging.visibility_timeout_seconds == 30
actions:
  required:
    - {action: update, pattern: aws_sqs_queue.orders, count: 1, attributes: [visibility_timeout_seconds]}
user_inputs:
  i3: >
    Change the SQS queue named orders, which is aws_sqs_queue.orders. Set its visibility timeout to 120 seconds.
    Leave the queue orders-staging as it is.
  i2: Set the visibility timeout of the SQS queue named orders to 120 seconds.
  i1: Give workers two minutes to finish a message from the orders queue before another worker can see it.
  i0: Give a queue's workers more time.
