locals {
  function_log_days = { thumbnailer = 180 }
}

import {
  for_each = local.function_log_days

  to = aws_cloudwatch_log_group.function[each.key]
  id = "/aws/lambda/${each.key}"
}

resource "aws_cloudwatch_log_group" "function" {
  for_each = local.function_log_days

  name              = "/aws/lambda/${each.key}"
  retention_in_days = each.value
}
