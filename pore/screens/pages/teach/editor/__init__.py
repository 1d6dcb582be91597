"""/teach?view=edit&draft=KEY: building a lesson or a puzzle set without YAML."""
