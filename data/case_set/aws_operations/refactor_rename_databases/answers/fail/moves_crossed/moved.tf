moved {
  from = aws_db_instance.db2
  to   = aws_db_instance.invoices
}

moved {
  from = aws_db_instance.db
  to   = aws_db_instance.reporting
}
