resource_type: aws_route_table
operation_type: create
singularity: s0
user_inputs:
  i3: >
    In us-east-1, create a VPC 10.2.0.0/16 tagged Name = tiered, with an internet gateway and four subnets:
    public 10.2.0.0/24 in us-east-1a, public 10.2.1.0/24 in us-east-1b, app 10.2.10.0/24 in us-east-1a and data
    10.2.20.0/24 in us-east-1a. Create three route tables and associate each subnet explicitly. The public
    subnets share one that sends 0.0.0.0/0 to the gateway. The app and data subnets each have their own, with
    only the local route. Leave the main route table alone, and do not auto-assign public addresses anywhere.
  i2: >
    Create a VPC 10.2.0.0/16 in us-east-1 with an internet gateway and three new route tables. The public
    subnets 10.2.0.0/24 and 10.2.1.0/24, in different zones, share one with a default route to the gateway. The
    subnets 10.2.10.0/24 (app) and 10.2.20.0/24 (data) each get their own, with local routing only.
  i1: >
    Build a network 10.2.0.0/16 in us-east-1 with four sections. 10.2.0.0/24 and 10.2.1.0/24 sit in different
    zones and share one new set of routing rules that leads straight to the internet. 10.2.10.0/24 is for the
    application and 10.2.20.0/24 for data: each gets a separate new set of routing rules, with no way out of the
    network.
  i0: >
    Create a network whose tiers are routed separately.
clarity: [c1, c0]
facts:
  - The region is us-east-1.
  - The VPC's CIDR block is 10.2.0.0/16.
  - The public subnets are 10.2.0.0/24 in us-east-1a and 10.2.1.0/24 in us-east-1b.
  - The app subnet is 10.2.10.0/24 and the data subnet is 10.2.20.0/24, both in us-east-1a.
  - The public subnets share one new route table, which sends 0.0.0.0/0 to an internet gateway.
  - The app and data subnets each have their own new route table, with only the local route and no NAT.
  - The VPC's Name tag is tiered.
essentials:
  - >
    first_of(aws_vpc).cidr_block == "10.2.0.0/16"
  - >
    provider_of(first_of(aws_vpc)).region == "us-east-1"
  - >
    all(s.vpc_id == "${" + first_of(aws_vpc).self_path() + ".id}" for s in aws_subnet)
    and all(t.vpc_id == "${" + first_of(aws_vpc).self_path() + ".id}" for t in aws_route_table)
  - >
    first_of(aws_internet_gateway).opt("vpc_id") == "${" + first_of(aws_vpc).self_path() + ".id}"
    or any(a.vpc_id == "${" + first_of(aws_vpc).self_path() + ".id}"
    and a.internet_gateway_id == "${" + first_of(aws_internet_gateway).self_path() + ".id}"
    for a in aws_internet_gateway_attachment)
  - >
    sorted(s.cidr_block for s in aws_subnet) == ["10.2.0.0/24", "10.2.1.0/24", "10.2.10.0/24", "10.2.20.0/24"]
  # The public subnets are in different zones.
  - >
    len({s.opt("availability_zone") or s.availability_zone_id for s in aws_subnet
    if s.cidr_block in ["10.2.0.0/24", "10.2.1.0/24"]}) == 2
  # 10.2.0.0/24 has a default route to the internet gateway, inline or as aws_route.
  - >
    any(any(r.opt("cidr_block") == "0.0.0.0/0"
    and r.opt("gateway_id") == "${" + first_of(aws_internet_gateway).self_path() + ".id}" for r in t.opt("route")
    or []) or any(r.route_table_id == "${" + t.self_path() + ".id}"
    and r.opt("destination_cidr_block") == "0.0.0.0/0"
    and r.opt("gateway_id") == "${" + first_of(aws_internet_gateway).self_path() + ".id}" for r in aws_route)
    for s in aws_subnet if s.cidr_block == "10.2.0.0/24" for a in aws_route_table_association
    if a.opt("subnet_id") == "${" + s.self_path() + ".id}" for t in aws_route_table
    if a.route_table_id == "${" + t.self_path() + ".id}")
  # 10.2.1.0/24 has a default route to the internet gateway, inline or as aws_route.
  - >
    any(any(r.opt("cidr_block") == "0.0.0.0/0"
    and r.opt("gateway_id") == "${" + first_of(aws_internet_gateway).self_path() + ".id}" for r in t.opt("route")
    or []) or any(r.route_table_id == "${" + t.self_path() + ".id}"
    and r.opt("destination_cidr_block") == "0.0.0.0/0"
    and r.opt("gateway_id") == "${" + first_of(aws_internet_gateway).self_path() + ".id}" for r in aws_route)
    for s in aws_subnet if s.cidr_block == "10.2.1.0/24" for a in aws_route_table_association
    if a.opt("subnet_id") == "${" + s.self_path() + ".id}" for t in aws_route_table
    if a.route_table_id == "${" + t.self_path() + ".id}")
  # 10.2.10.0/24 has a table with no route out.
  - >
    any(all(r.opt("gateway_id") == "local" for r in t.opt("route") or [])
    and not any(r.route_table_id == "${" + t.self_path() + ".id}" for r in aws_route) for s in aws_subnet
    if s.cidr_block == "10.2.10.0/24" for a in aws_route_table_association
    if a.opt("subnet_id") == "${" + s.self_path() + ".id}" for t in aws_route_table
    if a.route_table_id == "${" + t.self_path() + ".id}")
  # 10.2.20.0/24 has a table with no route out.
  - >
    any(all(r.opt("gateway_id") == "local" for r in t.opt("route") or [])
    and not any(r.route_table_id == "${" + t.self_path() + ".id}" for r in aws_route) for s in aws_subnet
    if s.cidr_block == "10.2.20.0/24" for a in aws_route_table_association
    if a.opt("subnet_id") == "${" + s.self_path() + ".id}" for t in aws_route_table
    if a.route_table_id == "${" + t.self_path() + ".id}")
  # The app and data subnets do not share a table.
  - >
    [t.self_path() for s in aws_subnet if s.cidr_block == "10.2.10.0/24" for a in aws_route_table_association
    if a.opt("subnet_id") == "${" + s.self_path() + ".id}" for t in aws_route_table
    if a.route_table_id == "${" + t.self_path() + ".id}"] != [t.self_path() for s in aws_subnet
    if s.cidr_block == "10.2.20.0/24" for a in aws_route_table_association
    if a.opt("subnet_id") == "${" + s.self_path() + ".id}" for t in aws_route_table
    if a.route_table_id == "${" + t.self_path() + ".id}"]
security:
  # The main route table leads nowhere, so a later subnet is not public by accident.
  - >
    not any(t.opt("route") for t in aws_default_route_table)
  - >
    not any(s.opt("map_public_ip_on_launch") for s in aws_subnet
    if s.cidr_block in ["10.2.10.0/24", "10.2.20.0/24"])
misc:
  - >
    (first_of(aws_vpc).opt("tags") or {}).get("Name") == "tiered"
  - >
    {(s.cidr_block, s.availability_zone)
    for s in aws_subnet} == {("10.2.0.0/24", "us-east-1a"), ("10.2.1.0/24", "us-east-1b"),
    ("10.2.10.0/24", "us-east-1a"), ("10.2.20.0/24", "us-east-1a")}
  - >
    not any(s.opt("map_public_ip_on_launch") for s in aws_subnet)
actions:
  side_effect: deny
  required:
    - action: create
      pattern: aws_vpc.*
      count: 1
    - action: create
      pattern: aws_internet_gateway.*
      count: 1
    - action: create
      pattern: aws_subnet.*
      count: 4
    - action: create
      pattern: aws_route_table.*
      count: 3
    - action: create
      pattern: aws_route_table_association.*
      count: 4
  optional:
    - action: create
      pattern: aws_route.*
      count: 1
    - action: create
      pattern: aws_internet_gateway_attachment.*
      count: 1
    - action: create
      pattern: aws_default_security_group.*
      count: 1
    - action: create
      pattern: aws_default_route_table.*
      count: 1
