resource_type: aws_sns_topic
operation_type: delete
singularity: s1
essentials:
  - count(aws_sns_topic) == 1
  - first_of(aws_sns_topic).name == "alerts"
actions:
  required:
    - {action: delete, pattern: aws_sns_topic.alerts_legacy, count: 1}
user_inputs:
  i3: >
    Delete the SNS topic named alerts-legacy, which is aws_sns_topic.alerts_legacy. Keep the topic named alerts.
  i2: Delete the SNS topic named alerts-legacy.
  i1: Nobody listens to the alerts-legacy notification channel any more, so get rid of it.
  i0: Delete the topic that we no longer need.
