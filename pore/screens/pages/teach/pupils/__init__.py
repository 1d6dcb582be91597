"""Getting the same cards onto pupils' phones."""
