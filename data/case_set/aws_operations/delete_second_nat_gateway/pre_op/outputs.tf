output "outbound_addresses" {
  value = [aws_eip.nat_a.public_ip, aws_eip.nat_b.public_ip]
}
