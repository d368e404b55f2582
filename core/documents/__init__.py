"""Reading the files that users write: any encoding, YAML with line numbers, checked against a schema."""
