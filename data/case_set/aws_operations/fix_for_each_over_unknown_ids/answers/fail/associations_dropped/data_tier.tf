resource "aws_subnet" "data" {
  for_each = var.data_subnets

  vpc_id            = aws_vpc.main.id
  availability_zone = each.key
  cidr_block        = each.value
}
