resource "aws_security_group" "web" {
  name        = "${var.project}-web"
  description = "HTTPS from anywhere, SSH from the office and the VPN"
  vpc_id      = aws_vpc.main.id

  ingress {
    protocol    = "tcp"
    from_port   = 443
    to_port     = 443
    cidr_blocks = ["0.0.0.0/0"]
  }

  ingress {
    protocol    = "tcp"
    from_port   = 22
    to_port     = 22
    description = "SSH from the office and the VPN"
    cidr_blocks = ["198.51.100.0/24", "203.0.113.16/28"]
  }

  egress {
    protocol    = "tcp"
    from_port   = 443
    to_port     = 443
    cidr_blocks = ["0.0.0.0/0"]
  }
}

# Partners upload exports here from addresses that we do not know in advance.
resource "aws_security_group" "sftp" {
  name        = "${var.project}-sftp"
  description = "SFTP for partners"
  vpc_id      = aws_vpc.main.id

  ingress {
    protocol    = "tcp"
    from_port   = 22
    to_port     = 22
    cidr_blocks = ["0.0.0.0/0"]
  }
}
