resource_type: aws_nat_gateway
operation_type: create
singularity: s0
user_inputs:
  i3: >
    In us-east-1, create a VPC 10.3.0.0/16 tagged Name = egress, with an internet gateway, a public subnet
    10.3.0.0/24 and a private subnet 10.3.1.0/24, both in us-east-1a. Put one public NAT gateway in the public
    subnet, with a new Elastic IP (domain vpc). Give each subnet its own route table: 0.0.0.0/0 goes to the
    internet gateway from the public one and to the NAT gateway from the private one. Leave the main route table
    alone.
  i2: >
    Create a VPC 10.3.0.0/16 in us-east-1 with a public subnet 10.3.0.0/24 and a private subnet 10.3.1.0/24,
    each with its own new route table. The public one routes to an internet gateway, the private one through a
    NAT gateway with an Elastic IP in the public subnet.
  i1: >
    I need a network 10.3.0.0/16 in us-east-1 with two sections, each with a new set of routing rules.
    10.3.0.0/24 is directly on the internet. Servers in 10.3.1.0/24 must be able to call out to the internet
    from one fixed address, through AWS's managed service for that placed in the first section, but nobody
    outside may reach them.
  i0: >
    Our private servers will need to download updates. Create a network for them.
clarity: [c1, c0]
facts:
  - The region is us-east-1.
  - The VPC's CIDR block is 10.3.0.0/16.
  - The public subnet is 10.3.0.0/24 and the private subnet is 10.3.1.0/24.
  - Both subnets are in us-east-1a.
  - >-
    The private subnet reaches the internet through one NAT gateway in the public subnet, with a new Elastic IP.
  - Each subnet has its own new route table.
  - Only the network is wanted, with no servers.
  - The VPC's Name tag is egress.
essentials:
  - >
    first_of(aws_vpc).cidr_block == "10.3.0.0/16"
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
    sorted(s.cidr_block for s in aws_subnet) == ["10.3.0.0/24", "10.3.1.0/24"]
  # The NAT gateway sits in the public subnet.
  - >
    any(first_of(aws_nat_gateway).subnet_id == "${" + s.self_path() + ".id}" for s in aws_subnet
    if s.cidr_block == "10.3.0.0/24")
  - >
    first_of(aws_nat_gateway).allocation_id in ["${" + first_of(aws_eip).self_path() + ".id}",
    "${" + first_of(aws_eip).self_path() + ".allocation_id}"]
    and first_of(aws_nat_gateway).opt("connectivity_type") in [None, "public"]
  # 10.3.0.0/24 has a default route to the internet gateway, inline or as aws_route.
  - >
    any(any(r.opt("cidr_block") == "0.0.0.0/0"
    and r.opt("gateway_id") == "${" + first_of(aws_internet_gateway).self_path() + ".id}" for r in t.opt("route")
    or []) or any(r.route_table_id == "${" + t.self_path() + ".id}"
    and r.opt("destination_cidr_block") == "0.0.0.0/0"
    and r.opt("gateway_id") == "${" + first_of(aws_internet_gateway).self_path() + ".id}" for r in aws_route)
    for s in aws_subnet if s.cidr_block == "10.3.0.0/24" for a in aws_route_table_association
    if a.opt("subnet_id") == "${" + s.self_path() + ".id}" for t in aws_route_table
    if a.route_table_id == "${" + t.self_path() + ".id}")
  # 10.3.1.0/24 has a default route to the NAT gateway, inline or as aws_route.
  - >
    any(any(r.opt("cidr_block") == "0.0.0.0/0"
    and r.opt("nat_gateway_id") == "${" + first_of(aws_nat_gateway).self_path() + ".id}" for r in t.opt("route")
    or []) or any(r.route_table_id == "${" + t.self_path() + ".id}"
    and r.opt("destination_cidr_block") == "0.0.0.0/0"
    and r.opt("nat_gateway_id") == "${" + first_of(aws_nat_gateway).self_path() + ".id}" for r in aws_route)
    for s in aws_subnet if s.cidr_block == "10.3.1.0/24" for a in aws_route_table_association
    if a.opt("subnet_id") == "${" + s.self_path() + ".id}" for t in aws_route_table
    if a.route_table_id == "${" + t.self_path() + ".id}")
security:
  # The main route table leads nowhere, so a later subnet is not public by accident.
  - >
    not any(t.opt("route") for t in aws_default_route_table)
  - >
    not any(s.opt("map_public_ip_on_launch") for s in aws_subnet if s.cidr_block == "10.3.1.0/24")
misc:
  - >
    (first_of(aws_vpc).opt("tags") or {}).get("Name") == "egress"
  - >
    {(s.cidr_block, s.availability_zone)
    for s in aws_subnet} == {("10.3.0.0/24", "us-east-1a"), ("10.3.1.0/24", "us-east-1a")}
  - >
    first_of(aws_eip).domain == "vpc"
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
      count: 2
    - action: create
      pattern: aws_route_table.*
      count: 2
    - action: create
      pattern: aws_route_table_association.*
      count: 2
    - action: create
      pattern: aws_eip.*
      count: 1
    - action: create
      pattern: aws_nat_gateway.*
      count: 1
  optional:
    - action: create
      pattern: aws_route.*
      count: 2
    - action: create
      pattern: aws_internet_gateway_attachment.*
      count: 1
    - action: create
      pattern: aws_default_security_group.*
      count: 1
    - action: create
      pattern: aws_default_route_table.*
      count: 1
