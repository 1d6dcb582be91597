"""What the lab shows. All of it is read from the address and written back there."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pore.classroom.lab import LabTrick
from pore.engine.cards import Card, Suit
from pore.engine.errors import NotationError, PoreError
from pore.engine.plays import Play
from pore.family.examples import examples
from pore.family.judge import parse_suits
from pore.family.rankings import Chosen
from pore.play.games.description import USUAL_CHOSEN
from pore.screens.kit.blocks import Button
from pore.screens.visit import Visit

IN_PORE, IN_EVERY_GAME = "pore", "all"  # These are the values of `?in=`.


@dataclass(frozen=True)
class LabHost:
    """Describes a page that shows the lab, and what that page adds to it."""

    page: str
    view: str
    usual_games: str
    uses: Callable[[Visit, LabTrick], Sequence[Button]] = lambda visit, trick: ()


@dataclass(frozen=True)
class Lab:
    visit: Visit
    host: LabHost
    trick: LabTrick
    games: str
    suits: Chosen  # There are always two, and a game with one chosen suit takes the first.
    wants_pack: bool
    trouble: str = ""  # This says what is wrong with the link.

    @classmethod
    def at(cls, visit: Visit, host: LabHost) -> "Lab":
        words, games = visit.words, visit.param("in")
        games = games if games in (IN_PORE, IN_EVERY_GAME) else host.usual_games
        trick, suits, troubles = LabTrick(), USUAL_CHOSEN, []
        try:
            trick = LabTrick.from_params(visit.address.params)
        except PoreError as error:
            troubles.append(f"{words('lab.broken')} {error.tell(words)}")
        try:
            suits = _two_suits(parse_suits(visit.param("chosen") or "".join(suits)))
        except NotationError:
            troubles.append(words("lab.broken-suits", suit=suits[0].symbol, other=suits[1].symbol))
        lab = cls(visit, host, trick, games, suits, bool(visit.param("pick")), " ".join(troubles))
        if lab.in_every_game and not (trick.plays or lab.wants_pack):
            return lab.showing(examples()[0].trick)
        return lab

    @property
    def in_every_game(self) -> bool:
        return self.games == IN_EVERY_GAME

    @property
    def shows_pack(self) -> bool:
        """Every game's verdicts need the room that the pack takes, so the two take turns."""
        return not self.in_every_game or self.wants_pack or not self.trick.can_be_compared

    @property
    def params(self) -> dict[str, str]:
        params = {"view": self.host.view, **self.trick.params}
        if self.games != self.host.usual_games:
            params["in"] = self.games
        if self.suits != USUAL_CHOSEN:
            params["chosen"] = "".join(self.suits)
        if self.in_every_game and self.shows_pack:
            params["pick"] = "1"
        return params

    @property
    def link(self) -> str:
        return self.visit.link(self.host.page, **self.params)

    @property
    def link_for_others(self) -> str:
        return self.put_away().link

    def put_away(self) -> "Lab":
        """Gives the lab with no card chosen, and without the pack if the verdicts can be shown."""
        return replace(self, trick=replace(self.trick, chosen=None), wants_pack=False)

    def showing(self, cards: Sequence[Card]) -> "Lab":
        trick = LabTrick(tuple(Play((card,)) for card in cards), hands=len(cards))
        return replace(self, trick=trick, wants_pack=False)

    def with_suit(self, place: int, suit: Suit) -> "Lab":
        """The two suits must differ, so choosing the other one swaps them."""
        suits, other = list(self.suits), 1 - place
        if suits[other] is suit:
            suits[other] = suits[place]
        suits[place] = suit
        return replace(self, suits=tuple(suits))


def _two_suits(chosen: Chosen) -> Chosen:
    spare = (suit for suit in reversed(USUAL_CHOSEN) if suit not in chosen)
    return (*chosen, *spare)[:2]
