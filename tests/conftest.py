from importlib.util import find_spec

import pytest


def pytest_configure():
    if missing := [name for name in ("build", "hypothesis", "playwright") if not find_spec(name)]:
        raise pytest.UsageError(
            f"The tests need {', '.join(missing)}. Run: python3 pore/bootstrap.py test"
        )
