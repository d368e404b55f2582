resource "aws_route53_record" "apex" {
  zone_id = aws_route53_zone.main.zone_id
  name    = var.domain
  type    = "A"
  ttl     = var.ttl
  records = [var.edge_address]
}

resource "aws_route53_record" "www" {
  zone_id = aws_route53_zone.main.zone_id
  name    = "www.${var.domain}"
  type    = "CNAME"
  ttl     = var.ttl
  records = [var.domain]
}

resource "aws_route53_record" "api" {
  zone_id = aws_route53_zone.main.zone_id
  name    = "api.${var.domain}"
  type    = "A"
  ttl     = 10
  records = ["198.51.100.77"]
}

resource "aws_route53_record" "api_v1" {
  zone_id = aws_route53_zone.main.zone_id
  name    = "api-v1.${var.domain}"
  type    = "A"
  ttl     = var.ttl
  records = [var.edge_address]
}

resource "aws_route53_record" "api_staging" {
  zone_id = aws_route53_zone.staging.zone_id
  name    = "api.staging.${var.domain}"
  type    = "A"
  ttl     = var.ttl
  records = [var.staging_address]
}
