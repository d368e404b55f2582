resource "aws_route53_zone" "main" {
  name = var.domain
}

resource "aws_route53_zone" "staging" {
  name = "staging.${var.domain}"
}

resource "aws_route53_record" "staging_delegation" {
  zone_id = aws_route53_zone.main.zone_id
  name    = aws_route53_zone.staging.name
  type    = "NS"
  ttl     = 86400
  records = aws_route53_zone.staging.name_servers
}
