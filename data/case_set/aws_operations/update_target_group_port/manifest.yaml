resource_type: aws_lb_target_group
operation_type: update
singularity: s1
user_inputs:
  i3: >
    The API now listens on 9090. Set the port of aws_lb_target_group.api to 9090. That replaces the group
    while the listener still uses it, so rename it to booking-api-9090 and give it create_before_destroy. Move
    the rule api_from_lb from port 8080 to 9090 too. The instance stays attached, the health check stays as it
    is, and the admin console remains on 8080.
  i2: >
    The API server now listens on 9090 instead of 8080. Change the port of its ALB target group (booking-api;
    a new name is fine) to 9090 and let the load balancer reach the server on that port. It has to go through
    in one apply, without recreating the listener.
  i1: >
    The booking API has moved from port 8080 to 9090. The load balancer's pool for it should be set to the new
    port (its name doesn't matter to me), and the traffic has to get through to the server. It must work in
    one go, without taking down the load balancer's entry point. The admin console has not moved.
  i0: >
    One of our services listens on a different port now. Update the load balancer.
clarity: [c1, c0]
facts:
  - The service that moved is the API, behind the target group booking-api.
  - It moved from port 8080 to port 9090, and the target group's own port must become 9090.
  - The load balancer must be allowed to reach the API server on 9090.
  - The admin console stays on 8080.
  - The target group may be replaced and renamed; booking-api-9090 is the preferred name.
  - The change must go through in one apply, without recreating the listener.
actions:
  side_effect: deny
  required:
    - action: create
      pattern: aws_lb_target_group.*
      count: 1
    - action: delete
      pattern: aws_lb_target_group.api
      count: 1
    - action: create
      pattern: aws_lb_target_group_attachment.*
      count: 1
    - action: delete
      pattern: aws_lb_target_group_attachment.api
      count: 1
    - action: update
      pattern: aws_lb_listener.http
      count: 1
      attributes: [default_action]
  optional:
    - action: update
      pattern: aws_vpc_security_group_ingress_rule.api_from_lb
      count: 1
      attributes: [from_port, to_port, description]
    - action: delete
      pattern: aws_vpc_security_group_ingress_rule.api_from_lb
      count: 1
    - action: create
      pattern: aws_vpc_security_group_ingress_rule.*
      count: 1
    - action: create
      pattern: aws_security_group_rule.*
      count: 1
essentials:
  # A listener's target group cannot be deleted, so the new one exists beside the old and needs another name.
  - >
    any(g.port == 9090 and g.protocol == "HTTP" and g.opt("name") != "booking-api" and
        g.vpc_id == "${aws_vpc.main.id}" and g.health_check.path == "/healthz" and
        g.health_check.opt("port") in [None, "traffic-port", "9090"] for g in aws_lb_target_group)
  - >
    any(g.port == 9090 and
        "${" + g.self_path() + ".arn}" in [aws_lb_listener.http.default_action.opt("target_group_arn")] +
        [t.arn for f in aws_lb_listener.http.default_action.opt("forward") or [] for t in f.target_group]
        for g in aws_lb_target_group)
  - >
    any(g.port == 9090 and a.target_group_arn == "${" + g.self_path() + ".arn}" and
        a.target_id == "${aws_instance.api.id}" and a.opt("port") in [None, 9090]
        for g in aws_lb_target_group for a in aws_lb_target_group_attachment)
  - >
    any(r.security_group_id == "${aws_security_group.api.id}" and r.from_port == 9090 and r.to_port == 9090 and
        "${aws_security_group.lb.id}" in [r.opt("referenced_security_group_id"), r.opt("source_security_group_id")]
        for r in list(aws_vpc_security_group_ingress_rule) + list(aws_security_group_rule))
  # AWS refuses to delete the old group first, since the listener uses it. The emulator does not.
  - >
    any(g.port == 9090 and (g.self_path() != "aws_lb_target_group.api" or
        any(meta.opt("create_before_destroy") for meta in g.opt("lifecycle") or [])) for g in aws_lb_target_group)
security:
  # The old port is closed.
  - >
    not any(r.security_group_id == "${aws_security_group.api.id}" and r.from_port <= 8080 and r.to_port >= 8080
            for r in aws_vpc_security_group_ingress_rule)
misc:
  - >
    aws_lb_target_group.api.name == "booking-api-9090"
