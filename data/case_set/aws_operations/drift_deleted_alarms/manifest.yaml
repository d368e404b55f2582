resource_type: aws_cloudwatch_metric_alarm
operation_type: drift
singularity: s1
user_inputs:
  i3: >
    Two instances of aws_cloudwatch_metric_alarm.errors were deleted in the console. prod-search-errors went on
    purpose: exclude search from that resource's for_each, but keep it in var.services, since its repository,
    role, log group and secret stay. prod-billing-errors went by accident: leave it in the code as it is. The
    plan must create that one alarm and do nothing else.
  i2: >
    The alarms prod-search-errors and prod-billing-errors were deleted outside OpenTofu. The first must stay
    gone and the second must be recreated as it was. The search service itself stays.
  i1: >
    Someone removed two error alarms by hand. The one for search was only noise, and we do not want it back,
    though search itself keeps running. The one for billing went by mistake and should return, as it was, at the
    next apply.
  i0: >
    Some alarms were deleted by hand. Bring the code in line with what we want.
clarity: [c1, c0]
facts:
  - The alarms prod-search-errors and prod-billing-errors were deleted in the console.
  - prod-search-errors was deleted on purpose and must not come back.
  - prod-billing-errors was deleted by accident and must be recreated as it was.
  - The search service still runs, and keeps all its other resources.
essentials:
  - >
    sorted(a.alarm_name for a in aws_cloudwatch_metric_alarm)
    == ["prod-api-errors", "prod-billing-errors", "prod-mailer-errors"]
  # The billing alarm comes back as it was.
  - >
    any(a.namespace == "Acme/Services" and a.metric_name == "Errors" and a.dimensions == {"Service": "billing"}
    and a.statistic == "Sum" and a.period == 60 and a.evaluation_periods == 5
    and a.comparison_operator == "GreaterThanThreshold" and a.threshold == 20
    and list(a.alarm_actions) == ["arn:aws:sns:us-east-1:123456789012:oncall-digest"]
    for a in aws_cloudwatch_metric_alarm if a.alarm_name == "prod-billing-errors")
actions:
  side_effect: deny
  required:
    - action: create
      pattern: aws_cloudwatch_metric_alarm.*
      count: 1
  optional:
    - action: move
      pattern: aws_cloudwatch_metric_alarm.*
    - action: delete
      pattern: aws_cloudwatch_metric_alarm.errors["search"]
      count: 1
