resource "aws_sqs_queue" "mail" {
  name = "mail-outbound"
}

resource "aws_sqs_queue" "mail_bulk" {
  name = "mail-outbound-bulk" # newsletters
}
