data "aws_ami" "linux" {
  most_recent = true
  owners      = ["amazon"]

  filter {
    name   = "name"
    values = ["al2023-ami-2023.*-x86_64"]
  }
}

resource "aws_security_group" "scheduler" {
  name        = "${var.project}-scheduler"
  description = "Job scheduler"
  vpc_id      = aws_vpc.main.id
}

resource "aws_instance" "scheduler" {
  ami                    = data.aws_ami.linux.id
  instance_type          = "t3.small"
  subnet_id              = values(aws_subnet.private)[0].id
  vpc_security_group_ids = [aws_security_group.scheduler.id]

  tags = { Name = "${var.project}-scheduler" }
}
