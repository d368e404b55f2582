resource_type: aws_nat_gateway
operation_type: delete
singularity: s1
user_inputs:
  i3: >
    Delete the NAT gateway in us-west-2b (aws_nat_gateway.b) and release its address, aws_eip.nat_b. Keep both
    private route tables, and point aws_route.outbound_b at aws_nat_gateway.a so that the subnet private_b
    keeps its way out. Take the released address out of the output outbound_addresses.
  i2: >
    Delete the NAT gateway in us-west-2b and release its Elastic IP. Both private subnets must keep outbound
    internet access, through the remaining NAT gateway.
  i1: >
    The sandbox doesn't need two of those expensive NAT gateways. Drop the one in zone b and give back its
    public address. The private machines in both zones still have to reach the internet, through the one that
    is left.
  i0: >
    Cut the sandbox's NAT bill.
clarity: [c1, c0]
facts:
  - >-
    One of the two NAT gateways is to be deleted: the one in us-west-2b.
  - Its Elastic IP is to be released.
  - Partners have allow-listed the address of the gateway in us-west-2a, so that one stays.
  - Both private subnets must keep outbound access through the remaining gateway.
  - Keeping both private route tables is preferred.
actions:
  side_effect: deny
  required:
    - action: delete
      pattern: aws_nat_gateway.b
      count: 1
    - action: delete
      pattern: aws_eip.nat_b
      count: 1
  optional:
    - action: update
      pattern: aws_route.outbound_b
      count: 1
      attributes: [nat_gateway_id]
    - action: delete
      pattern: aws_route.outbound_b
      count: 1
    - action: delete
      pattern: aws_route_table.private_b
      count: 1
    - action: update
      pattern: aws_route_table_association.private_b
      count: 1
      attributes: [route_table_id]
essentials:
  - >
    any(a.subnet_id == "${aws_subnet.private_b.id}" and str(a.route_table_id) == str(r.route_table_id) and
        r.destination_cidr_block == "0.0.0.0/0" and r.opt("nat_gateway_id") == "${aws_nat_gateway.a.id}"
        for a in aws_route_table_association for r in aws_route)
security:
  - >
    len([r for r in aws_route if r.opt("gateway_id") is not None]) == 1
misc:
  - >
    aws_route.outbound_b.nat_gateway_id == "${aws_nat_gateway.a.id}"
