resource_type: aws_security_group
operation_type: update
singularity: s1
user_inputs:
  i3: >
    In the security group wiki-web (aws_security_group.web), change the inline TCP 22 ingress rule so that its
    cidr_blocks are 198.51.100.0/24 and 203.0.113.16/28 in place of 0.0.0.0/0, and describe that rule as "SSH
    from the office and the VPN". Leave the HTTPS rules and wiki-sftp alone. Do not touch the description of
    the group itself: that would replace it.
  i2: >
    Restrict SSH ingress on the security group wiki-web to 198.51.100.0/24 and 203.0.113.16/28. The group is
    in use and must be updated in place.
  i1: >
    Anyone on the internet can try to log in to the wiki's web server over SSH. Only our office
    (198.51.100.0/24) and our VPN (203.0.113.16/28) should be able to. The site itself stays public. Adjust
    the firewall that it has; don't swap it for a new one.
  i0: >
    Lock down SSH.
clarity: [c1, c0]
facts:
  - The security group to change is wiki-web, that of the web server.
  - >-
    SSH is to be allowed from the office, 198.51.100.0/24, and the VPN, 203.0.113.16/28, and from nowhere
    else.
  - HTTPS stays open to everyone.
  - wiki-sftp has to stay open to partners and must not change.
  - The group must be updated in place, not replaced.
  - The SSH rule's description should be "SSH from the office and the VPN".
actions:
  side_effect: deny
  required:
    - action: update
      pattern: aws_security_group.web
      count: 1
      attributes: [ingress]
  optional:
    - action: create
      pattern: aws_vpc_security_group_ingress_rule.*
      count: 2
    - action: create
      pattern: aws_security_group_rule.*
      count: 2
essentials:
  # The sources of SSH, from inline rules and from rule resources alike.
  - >
    sorted([str(c) for r in aws_security_group.web.opt("ingress") or []
            if r.from_port == 22 and r.to_port == 22 and r.protocol in ["tcp", "6"] for c in r.cidr_blocks] +
           [str(r.cidr_ipv4) for r in aws_vpc_security_group_ingress_rule
            if r.security_group_id == "${aws_security_group.web.id}" and r.from_port == 22 and r.to_port == 22] +
           [str(c) for r in aws_security_group_rule if r.security_group_id == "${aws_security_group.web.id}" and
            r.type == "ingress" and r.from_port == 22 and r.to_port == 22 for c in r.cidr_blocks]) ==
    ["198.51.100.0/24", "203.0.113.16/28"]
  - >
    all(r.from_port == r.to_port and r.from_port in [22, 443] and not r.opt("ipv6_cidr_blocks")
        for r in aws_security_group.web.opt("ingress") or [])
  - >
    any(r.from_port == 443 and r.protocol in ["tcp", "6"] and list(r.cidr_blocks) == ["0.0.0.0/0"]
        for r in aws_security_group.web.ingress)
security:
  # A rule that names particular networks says whose they are.
  - >
    all(r.opt("description") for r in aws_security_group.web.ingress if r.from_port == 22)
misc:
  - >
    any(r.from_port == 22 and r.opt("description") == "SSH from the office and the VPN" for r in aws_security_group.web.ingress)
