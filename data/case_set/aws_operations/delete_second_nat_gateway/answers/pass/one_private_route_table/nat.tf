resource "aws_eip" "nat_a" {
  domain = "vpc"

  tags = { Name = "${var.project}-nat-a" }
}

resource "aws_nat_gateway" "a" {
  allocation_id = aws_eip.nat_a.id
  subnet_id     = aws_subnet.public_a.id

  tags       = { Name = "${var.project}-nat-a" }
  depends_on = [aws_internet_gateway.main]
}
