import os
import secrets
from importlib.util import find_spec

import pytest


def pytest_configure():
    if missing := [name for name in ("build", "hypothesis", "playwright") if not find_spec(name)]:
        raise pytest.UsageError(
            f"The tests need {', '.join(missing)}. Run: python3 pore/bootstrap.py test"
        )


@pytest.fixture(params=["sqlite", *["postgresql"] * ("PORE_TEST_POSTGRESQL" in os.environ)])
def where(request, tmp_path):
    """An empty database for rooms, of each kind that can be had."""
    if request.param == "sqlite":
        yield str(tmp_path / "rooms.sqlite")
        return
    import psycopg

    url, name = os.environ["PORE_TEST_POSTGRESQL"], f"pore_{secrets.token_hex(6)}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        yield f"{url.rpartition('/')[0]}/{name}"
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The static edition's folder."""
    from tests.built import built_once

    return built_once(tmp_path_factory, "built")


@pytest.fixture(scope="session")
def built_for_a_school(tmp_path_factory):
    """Another release of it, with every option."""
    from tests.built import ROOT, built_once

    return built_once(
        tmp_path_factory,
        "built-for-a-school",
        *("--content", ROOT / "pore/content/templates"),
        *("--server", "rooms.example.org/pore", "--address", "https://example.org/school/pore"),
    )
