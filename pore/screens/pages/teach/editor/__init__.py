"""/teach?view=edit: building lessons and puzzle sets without YAML."""
