"""Tests take the `dev` packages from here, so that only those that need one are left out."""

from importlib.util import find_spec
from unittest.mock import MagicMock

import pytest

__all__ = ["given", "read_pdf", "settings", "st"]

if find_spec("hypothesis"):
    from hypothesis import given, settings
    from hypothesis import strategies as st
else:
    st = MagicMock()  # Strategies are built when a module is imported, and then never used.

    def given(*strategies, **named):
        return pytest.mark.skip("needs hypothesis")

    def settings(**options):
        return lambda test: test


def read_pdf(stream):
    return pytest.importorskip("pypdf", reason="needs pypdf").PdfReader(stream)
