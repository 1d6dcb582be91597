"""What can be tapped at a friends' table, besides a card."""

from pore.rooms.tables import Phrase
from pore.screens.kit.actions import Action


class Sit(Action):
    place: int


class BeginGame(Action):
    after_round: int


class GiveSeat(Action):
    place: int
    to: int | None = None  # The seat goes to this member, or else to a bot.


class TakeSeatBack(Action):
    pass


class RenameSelf(Action):
    text: str = ""


class Say(Action):
    phrase: Phrase


class ReviewOwnGame(Action):
    pass


class BackToClass(Action):
    pass
