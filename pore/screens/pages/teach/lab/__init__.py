"""The trick lab."""
