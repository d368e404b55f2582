output "app_instance_id" {
  value = aws_instance.app.id
}

output "bastion_address" {
  value = aws_eip.bastion.public_ip
}
