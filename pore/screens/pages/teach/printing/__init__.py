"""Handouts as PDFs."""
