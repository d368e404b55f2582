resource "aws_kms_key" "storage" {
  description         = "Encrypts buckets in us-east-1"
  enable_key_rotation = true
}

resource "aws_kms_alias" "storage" {
  name          = "alias/storage"
  target_key_id = aws_kms_key.storage.key_id
}
