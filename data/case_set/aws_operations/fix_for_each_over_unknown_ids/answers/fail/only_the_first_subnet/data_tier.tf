resource "aws_subnet" "data" {
  for_each = var.data_subnets

  vpc_id            = aws_vpc.main.id
  availability_zone = each.key
  cidr_block        = each.value
}

resource "aws_route_table_association" "data" {
  subnet_id      = aws_subnet.data["us-east-1a"].id
  route_table_id = aws_route_table.isolated.id
}
