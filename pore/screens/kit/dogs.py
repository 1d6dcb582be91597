"""The bots' faces, and a bot introduced by one."""

from pore.language.words import Words
from pore.play.dogs import DOGS, LITTERS

from .blocks import Group, group


def dog_face(number: int) -> Group:
    return group("dog", face=number)


def litter_face(level: str) -> Group:
    return dog_face(DOGS.index(LITTERS[level][0]))


def litter_name(words: Words, level: str) -> str:
    """A litter is named by its first dog, who sits at every table."""
    return f"{LITTERS[level][0]} ({words(f'setup.bot.{level}.name').lower()})"
