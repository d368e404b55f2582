output "outbound_addresses" {
  value = [aws_eip.nat_a.public_ip]
}
