locals {
  services = { for position, service in var.services : service.name => merge(service, { priority = 10 * (position + 1) }) if !service.retired }
}

resource "aws_lb_target_group" "service" {
  for_each = local.services

  name        = "${var.project}-${each.key}"
  port        = 8080
  protocol    = "HTTP"
  target_type = "ip"
  vpc_id      = aws_vpc.main.id
}

resource "aws_lb_listener_rule" "service" {
  for_each = local.services

  listener_arn = aws_lb_listener.http.arn
  priority     = each.value.priority

  action {
    type             = "forward"
    target_group_arn = aws_lb_target_group.service[each.key].arn
  }

  condition {
    path_pattern {
      values = [each.value.path]
    }
  }
}
