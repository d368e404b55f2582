output "vpn_address" {
  value = aws_eip.vpn.public_ip
}
