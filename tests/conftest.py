import os
import secrets
from random import Random

import pytest

pytest_plugins = ["tests.selection"]


@pytest.fixture(autouse=True)
def seeded(request, monkeypatch):
    """Fresh deals and puzzles follow from the test's name, so that a failure can be repeated."""
    chance, seed = Random(request.node.nodeid), Random.seed

    def seed_anyway(generator, given=None, version=2):
        seed(generator, chance.getrandbits(64) if given is None else given, version)

    monkeypatch.setattr(Random, "seed", seed_anyway)
    monkeypatch.setattr(secrets, "randbits", chance.getrandbits)
    monkeypatch.setattr("pore.training.practice.checkup.randbits", chance.getrandbits)


DATABASES = ["sqlite", "postgresql"] if "PORE_TEST_POSTGRESQL" in os.environ else ["sqlite"]


@pytest.fixture(params=DATABASES)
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
    pytest.importorskip("filelock", reason="needs filelock")
    from tests.built import built_once

    return built_once(tmp_path_factory, "built")


@pytest.fixture(scope="session")
def built_for_a_school(tmp_path_factory):
    """Another release of it, with every option."""
    pytest.importorskip("filelock", reason="needs filelock")
    from tests.built import ROOT, built_once

    return built_once(
        tmp_path_factory,
        "built-for-a-school",
        *("--content", ROOT / "pore/content/templates"),
        *("--server", "rooms.example.org/pore", "--address", "https://example.org/school/pore"),
    )
