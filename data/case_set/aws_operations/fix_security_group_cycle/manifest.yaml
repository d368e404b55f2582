resource_type: aws_security_group
operation_type: fix
singularity: s0
user_inputs:
  i3: >
    tofu validate fails with "Cycle: aws_security_group.app, aws_security_group.db" since the two TCP 5432
    rules were added inline; neither has been applied. Move them out to
    aws_vpc_security_group_egress_rule.app_to_db (on the app group, referencing the db group) and
    aws_vpc_security_group_ingress_rule.db_from_app (on the db group, referencing the app group). Keep the
    inline 8080 rule, and do not recreate either group.
  i2: >
    Validation fails with a cycle between the security groups app and db. Fix it so that both new rules get
    applied: TCP 5432 out of app to db, and into db from app, each by security group reference and not by
    CIDR.
  i1: >
    Since we added the two firewall rules that let the payroll app talk to its database, the tool only says
    something about a cycle. Get it working. We want both rules, just as narrow as they were written: each
    names the other side's group, not a range of addresses.
  i0: >
    Our last change broke the plan. Sort it out.
clarity: [c1, c0]
facts:
  - The error is a cycle between aws_security_group.app and aws_security_group.db.
  - >-
    The last change added two rules, and both are wanted: TCP 5432 out of app to db, and into db from app.
  - Each rule must refer to the other security group, not to an address range.
  - Neither group may be recreated.
  - The preferred form is two rule resources, app_to_db and db_from_app.
actions:
  side_effect: deny
  optional:
    - action: update
      pattern: aws_security_group.app
      count: 1
      attributes: [egress]
    - action: update
      pattern: aws_security_group.db
      count: 1
      attributes: [ingress]
    - action: create
      pattern: aws_vpc_security_group_egress_rule.*
      count: 1
    - action: create
      pattern: aws_vpc_security_group_ingress_rule.*
      count: 1
    - action: create
      pattern: aws_security_group_rule.*
      count: 2
essentials:
  # All that may leave the app's group, however the rules are written.
  - >
    [[r.protocol, r.from_port, r.to_port, peer] for r in aws_security_group.app.opt("egress") or []
     for peer in list(r.opt("security_groups") or []) + list(r.opt("cidr_blocks") or [])] +
    [[r.ip_protocol, r.from_port, r.to_port, r.opt("referenced_security_group_id")]
     for r in aws_vpc_security_group_egress_rule if r.security_group_id == "${aws_security_group.app.id}"] +
    [[r.protocol, r.from_port, r.to_port, r.opt("source_security_group_id")]
     for r in aws_security_group_rule if r.type == "egress" and r.security_group_id == "${aws_security_group.app.id}"] ==
    [["tcp", 5432, 5432, "${aws_security_group.db.id}"]]
  # All that may enter the database's group.
  - >
    [[r.protocol, r.from_port, r.to_port, peer] for r in aws_security_group.db.opt("ingress") or []
     for peer in list(r.opt("security_groups") or []) + list(r.opt("cidr_blocks") or [])] +
    [[r.ip_protocol, r.from_port, r.to_port, r.opt("referenced_security_group_id")]
     for r in aws_vpc_security_group_ingress_rule if r.security_group_id == "${aws_security_group.db.id}"] +
    [[r.protocol, r.from_port, r.to_port, r.opt("source_security_group_id")]
     for r in aws_security_group_rule if r.type == "ingress" and r.security_group_id == "${aws_security_group.db.id}"] ==
    [["tcp", 5432, 5432, "${aws_security_group.app.id}"]]
security:
  - >
    not any("0.0.0.0/0" in (r.opt("cidr_blocks") or []) for g in aws_security_group for r in g.opt("ingress") or [])
misc:
  - >
    aws_vpc_security_group_egress_rule.opt("app_to_db") is not None and
    aws_vpc_security_group_ingress_rule.opt("db_from_app") is not None
