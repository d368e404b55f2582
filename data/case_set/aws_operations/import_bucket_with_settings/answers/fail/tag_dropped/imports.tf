import {
  to = aws_s3_bucket.archive
  id = "acme-media-archive"
}

import {
  to = aws_s3_bucket_versioning.archive
  id = "acme-media-archive"
}

import {
  to = aws_s3_bucket_public_access_block.archive
  id = "acme-media-archive"
}
