resource "aws_subnet" "data" {
  for_each = var.data_subnets

  vpc_id            = aws_vpc.main.id
  availability_zone = each.key
  cidr_block        = each.value
}

resource "aws_route_table_association" "data" {
  for_each = toset([for subnet in aws_subnet.data : subnet.id])

  subnet_id      = each.value
  route_table_id = aws_route_table.isolated.id
}
