resource_type: aws_security_group
operation_type: create
singularity: s0
user_inputs:
  i3: >
    In us-east-1, create a VPC 10.20.0.0/16 with three security groups named web, app and db. Ingress, all TCP
    and IPv4: web takes 443 from 0.0.0.0/0; app takes 8080 from the web group and 22 from 203.0.113.0/24; db
    takes 5432 from the app group. Egress: web may reach only the app group on TCP 8080, app only the db group
    on TCP 5432, and db nothing. Add no other rule.
  i2: >
    Create a VPC 10.20.0.0/16 in us-east-1 with the security groups web, app and db. The only ingress (TCP,
    IPv4): web 443 from anywhere; app 8080 from the web group and 22 from 203.0.113.0/24; db 5432 from the app
    group. Egress must let web reach app and app reach db on those ports.
  i1: >
    Make a network 10.20.0.0/16 in us-east-1 with three firewall groups called web, app and db. Anyone on the
    IPv4 internet may reach web over HTTPS. Only members of web may reach app, on TCP port 8080, except that our
    office, 203.0.113.0/24, may SSH to app. Only members of app may reach db, on PostgreSQL's usual port.
    Nothing else gets in, and web and app must be allowed to make those calls.
  i0: >
    Set up the firewall rules for our three-tier application.
clarity: [c1, c0]
facts:
  - The groups go in a new VPC, 10.20.0.0/16, in us-east-1.
  - The three security groups are named web, app and db.
  - web accepts only TCP 443, from 0.0.0.0/0.
  - app accepts TCP 8080 from the web group, and TCP 22 from the office, 203.0.113.0/24.
  - db accepts only TCP 5432, from the app group.
  - Outbound, web must reach app on 8080 and app must reach db on 5432; nothing else is needed.
  - There is no IPv6.
essentials:
  - >
    first_of(aws_vpc).cidr_block == "10.20.0.0/16"
  - >
    provider_of(first_of(aws_vpc)).region == "us-east-1"
  - >
    sorted(g.name for g in aws_security_group) == ["app", "db", "web"]
  - >
    all(g.vpc_id == "${" + first_of(aws_vpc).self_path() + ".id}" for g in aws_security_group)
  # Each group admits exactly its (port, source) pairs, in any of the three ways to write a rule.
  - >
    all(len(rules) == len(wanted) and all(any(rule[0] in ["tcp", "TCP", "6"] and rule[1] == port
    and rule[2] == port and rule[3] == peer for rule in rules) for port, peer in wanted)
    for web in aws_security_group if web.name == "web" for app in aws_security_group if app.name == "app"
    for db in aws_security_group if db.name == "db"
    for g, wanted in [(web, [(443, "0.0.0.0/0")]),
    (app, [(8080, "${" + web.self_path() + ".id}"), (22, "203.0.113.0/24")]),
    (db, [(5432, "${" + app.self_path() + ".id}")])]
    for rules in [[(r.ip_protocol, r.opt("from_port"), r.opt("to_port"), r.opt("cidr_ipv4") or r.opt("cidr_ipv6")
    or r.opt("referenced_security_group_id")) for r in aws_vpc_security_group_ingress_rule
    if r.security_group_id == "${" + g.self_path() + ".id}"]
    + [(r.protocol, r.from_port, r.to_port, peer) for r in aws_security_group_rule if r.type == "ingress"
    and r.security_group_id == "${" + g.self_path() + ".id}"
    for peer in list(r.opt("cidr_blocks") or []) + list(r.opt("ipv6_cidr_blocks") or [])
    + [r.opt("source_security_group_id"), r.opt("self")] if peer]
    + [(r.protocol, r.from_port, r.to_port, peer) for r in g.opt("ingress") or []
    for peer in list(r.opt("cidr_blocks") or []) + list(r.opt("ipv6_cidr_blocks")
    or []) + list(r.opt("security_groups") or []) + [r.opt("self")] if peer]])
  # The provider removes AWS's default egress rule, so each caller needs one that reaches the next tier.
  - >
    all(any((rule[0] in ["-1", "all"] or rule[0] in ["tcp", "TCP", "6"] and rule[1] <= port <= rule[2])
    and rule[3] in ["${" + target.self_path() + ".id}", "10.20.0.0/16", "0.0.0.0/0"]
    for rule in [(r.ip_protocol, r.opt("from_port"), r.opt("to_port"), r.opt("cidr_ipv4") or r.opt("cidr_ipv6")
    or r.opt("referenced_security_group_id")) for r in aws_vpc_security_group_egress_rule
    if r.security_group_id == "${" + g.self_path() + ".id}"]
    + [(r.protocol, r.from_port, r.to_port, peer) for r in aws_security_group_rule if r.type == "egress"
    and r.security_group_id == "${" + g.self_path() + ".id}"
    for peer in list(r.opt("cidr_blocks") or []) + list(r.opt("ipv6_cidr_blocks") or [])
    + [r.opt("source_security_group_id"), r.opt("self")] if peer]
    + [(r.protocol, r.from_port, r.to_port, peer) for r in g.opt("egress") or []
    for peer in list(r.opt("cidr_blocks") or []) + list(r.opt("ipv6_cidr_blocks")
    or []) + list(r.opt("security_groups") or []) + [r.opt("self")] if peer]) for web in aws_security_group
    if web.name == "web" for app in aws_security_group if app.name == "app" for db in aws_security_group
    if db.name == "db" for g, port, target in [(web, 8080, app), (app, 5432, db)])
  # Inline rules and rule resources of one direction on one group overwrite each other.
  - >
    not any(g.opt("ingress") and any(r.security_group_id == "${" + g.self_path() + ".id}"
    for r in list(aws_vpc_security_group_ingress_rule)
    + [r for r in aws_security_group_rule if r.type == "ingress"]) for g in aws_security_group)
security:
  # Egress is no wider than the calls that each tier makes.
  - >
    all(len(rules) == len(wanted) and all(any(rule[0] in ["tcp", "TCP", "6"] and rule[1] == port
    and rule[2] == port and rule[3] == peer for rule in rules) for port, peer in wanted)
    for web in aws_security_group if web.name == "web" for app in aws_security_group if app.name == "app"
    for db in aws_security_group if db.name == "db"
    for g, wanted in [(web, [(8080, "${" + app.self_path() + ".id}")]),
    (app, [(5432, "${" + db.self_path() + ".id}")]), (db, [])]
    for rules in [[(r.ip_protocol, r.opt("from_port"), r.opt("to_port"), r.opt("cidr_ipv4") or r.opt("cidr_ipv6")
    or r.opt("referenced_security_group_id")) for r in aws_vpc_security_group_egress_rule
    if r.security_group_id == "${" + g.self_path() + ".id}"]
    + [(r.protocol, r.from_port, r.to_port, peer) for r in aws_security_group_rule if r.type == "egress"
    and r.security_group_id == "${" + g.self_path() + ".id}"
    for peer in list(r.opt("cidr_blocks") or []) + list(r.opt("ipv6_cidr_blocks") or [])
    + [r.opt("source_security_group_id"), r.opt("self")] if peer]
    + [(r.protocol, r.from_port, r.to_port, peer) for r in g.opt("egress") or []
    for peer in list(r.opt("cidr_blocks") or []) + list(r.opt("ipv6_cidr_blocks")
    or []) + list(r.opt("security_groups") or []) + [r.opt("self")] if peer]])
actions:
  side_effect: deny
  required:
    - action: create
      pattern: aws_vpc.*
      count: 1
    - action: create
      pattern: aws_security_group.*
      count: 3
  optional:
    - action: create
      pattern: aws_security_group_rule.*
    - action: create
      pattern: aws_vpc_security_group_*_rule.*
    - action: create
      pattern: aws_default_security_group.*
      count: 1
