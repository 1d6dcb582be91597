"""Pore's relatives: their facts, and how each judges a trick."""
