"""The browser's records, with their formats and migrations."""
