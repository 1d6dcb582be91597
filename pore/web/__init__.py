"""JavaScript, CSS and card faces."""
