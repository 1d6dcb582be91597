"""Ready-made tricks that come out differently across the family."""

from functools import cache

from pore.yaml_loading import read_yaml

from .files import DATA, Cards, Wording


class Example(Wording):
    """This is an example trick, and the inherited text is its title."""

    trick: Cards


@cache
def examples() -> tuple[Example, ...]:
    return tuple(map(Example.model_validate, read_yaml(DATA / "examples.yaml")))
