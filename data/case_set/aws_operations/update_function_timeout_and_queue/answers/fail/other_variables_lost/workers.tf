data "archive_file" "worker" {
  type             = "zip"
  source_file      = "${path.module}/src/worker.py"
  output_path      = "${path.module}/build/worker.zip"
  output_file_mode = "0644"
}

resource "aws_sqs_queue" "importer" {
  name                       = "${var.project}-importer"
  visibility_timeout_seconds = 1800
  sqs_managed_sse_enabled    = true
}

resource "aws_lambda_function" "importer" {
  function_name    = "${var.project}-importer"
  role             = aws_iam_role.worker.arn
  runtime          = "python3.12"
  handler          = "worker.handler"
  filename         = data.archive_file.worker.output_path
  source_code_hash = data.archive_file.worker.output_base64sha256
  memory_size      = 1024
  timeout          = 300

  environment {
    variables = {
      CHUNK_ROWS = "5000"
    }
  }
}

resource "aws_lambda_event_source_mapping" "importer" {
  event_source_arn = aws_sqs_queue.importer.arn
  function_name    = aws_lambda_function.importer.arn
  batch_size       = 5
}

resource "aws_sqs_queue" "exporter" {
  name                       = "${var.project}-exporter"
  visibility_timeout_seconds = 180
  sqs_managed_sse_enabled    = true
}

resource "aws_lambda_function" "exporter" {
  function_name    = "${var.project}-exporter"
  role             = aws_iam_role.worker.arn
  runtime          = "python3.12"
  handler          = "worker.handler"
  filename         = data.archive_file.worker.output_path
  source_code_hash = data.archive_file.worker.output_base64sha256
  memory_size      = var.worker_memory
  timeout          = var.worker_timeout

  environment {
    variables = {
      JOB       = "exporter"
      LOG_LEVEL = "info"
    }
  }
}

resource "aws_lambda_event_source_mapping" "exporter" {
  event_source_arn = aws_sqs_queue.exporter.arn
  function_name    = aws_lambda_function.exporter.arn
  batch_size       = 5
}
