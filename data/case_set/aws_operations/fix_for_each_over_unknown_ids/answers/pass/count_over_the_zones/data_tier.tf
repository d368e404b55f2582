resource "aws_subnet" "data" {
  for_each = var.data_subnets

  vpc_id            = aws_vpc.main.id
  availability_zone = each.key
  cidr_block        = each.value
}

resource "aws_route_table_association" "data" {
  count = length(var.data_subnets)

  subnet_id      = values(aws_subnet.data)[count.index].id
  route_table_id = aws_route_table.isolated.id
}
