"""Blocks, and the widgets that several pages draw with them."""
