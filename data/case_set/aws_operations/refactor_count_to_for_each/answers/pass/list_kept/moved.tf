moved {
  from = aws_route_table_association.private[0]
  to   = aws_route_table_association.private["eu-west-1b"]
}

moved {
  from = aws_route_table_association.private[1]
  to   = aws_route_table_association.private["eu-west-1a"]
}

moved {
  from = aws_route_table_association.private[2]
  to   = aws_route_table_association.private["eu-west-1c"]
}

moved {
  from = aws_subnet.private[0]
  to   = aws_subnet.private["eu-west-1b"]
}

moved {
  from = aws_subnet.private[1]
  to   = aws_subnet.private["eu-west-1a"]
}

moved {
  from = aws_subnet.private[2]
  to   = aws_subnet.private["eu-west-1c"]
}
