"""The places in a step that hold cards, and what a tap on a card does to one."""

from dataclasses import dataclass, replace
from functools import cached_property

from pore.engine.cards import ALL_CARDS, Card
from pore.engine.errors import PoreError
from pore.engine.notation import write_trick
from pore.engine.plays import Play
from pore.engine.ranking import PACK, PYSTYKORVA, SEVENS, SUIT_ORDER, THE_18, TRUMPS
from pore.engine.rules import HAND_SIZE
from pore.family.judge import judge_relative, parse_plays
from pore.family.rankings import rankings
from pore.storage.store import HERE, Record
from pore.training.attempts import Attempt

from .file_data import Data, list_at, put, value_at
from .steps import figures_asked, game_at, kind_of, reset

DESK_KEY = HERE + "editor"
MOST_ROWS = 4


class StepDesk(Record):
    """Holds the state of the editor for the open step."""

    step: str = ""
    pile: str = ""  # the one that a tapped card goes to
    size: int = 0  # cards in each play, until the lead shows it
    gap: int | None = None  # where a play was taken from, and the next one goes
    shows_more: bool = False
    attempt: Attempt = Attempt()  # in the preview


@dataclass(frozen=True)
class Pile:
    step: Data
    path: str
    most: int  # plays, or loose cards
    offered: tuple[Card, ...] = tuple(PACK)
    game: str | None = None  # if the cards are a relative's

    @property
    def name(self) -> str:
        return self.path.partition(".")[0]

    @cached_property
    def plays(self) -> tuple[Play, ...]:
        value = value_at(self.step, self.path) or ""
        try:
            plays = parse_plays(
                ", ".join(map(str, value)) if isinstance(value, list) else str(value)
            )
        except PoreError:  # The check tells why, and the first tap starts afresh.
            return ()
        if self.name in ("trick", "play"):
            return plays
        return tuple(Play((card,)) for play in plays for card in play.cards)

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for play in self.plays for card in play.cards)

    def size(self, desk: StepDesk) -> int:
        if self.name != "trick":
            return HAND_SIZE if self.name == "play" else 1
        return desk.size or max([1, *(len(play.cards) for play in self.plays)])

    def short_play(self, desk: StepDesk) -> int | None:
        sizes = enumerate(len(play.cards) for play in self.plays)
        return next((index for index, size in sizes if 0 < size < self.size(desk)), None)

    def next_play(self, desk: StepDesk) -> int | None:
        """Tells where a new play would go, or None if one is short of cards or there is no room."""
        if self.short_play(desk) is not None or len(self.plays) >= self.most:
            return None
        return len(self.plays) if desk.gap is None else min(desk.gap, len(self.plays))

    def tapped(self, card: Card, desk: StepDesk) -> tuple[Data, StepDesk]:
        """A card that is there is taken back, and any other is added if there is room."""
        plays, gap = list(self.plays), None
        size = self.size(desk) if self.name == "trick" else desk.size
        if card in self.cards:
            index = next(n for n, play in enumerate(plays) if card in play.cards)
            rest = tuple(each for each in plays[index].cards if each != card)
            plays[index : index + 1] = [replace(plays[index], cards=rest)] if rest else []
            gap = None if rest else index
        elif (short := self.short_play(desk)) is not None:
            plays[short] = replace(plays[short], cards=(*plays[short].cards, card))
        elif (place := self.next_play(desk)) is not None:
            plays.insert(place, Play((card,)))
        return self.holding(plays), desk.model_copy(update={"gap": gap, "size": size})

    def regrouped(self, size: int) -> Data:
        cards = self.cards
        return self.holding([Play(cards[n : n + size]) for n in range(0, len(cards), size)])

    def can_bark(self, index: int) -> bool:
        """Tells whether to offer a bark, or in a relative the announcement of a risk.

        Pore offers some barks that are not allowed, since those make good questions.
        """
        if self.game is None:
            return self.name == "play" or bool(
                {*self.plays[index].cards} & {*TRUMPS} - {PYSTYKORVA}
            )
        plays = [replace(each, barks=n == index) for n, each in enumerate(self.plays)]
        try:
            return judge_relative(self.game, plays, SUIT_ORDER[:2]).trick is not None
        except PoreError:
            return False

    def barked(self, index: int) -> Data:
        plays = enumerate(self.plays)
        return self.holding([replace(p, barks=p.barks != (n == index)) for n, p in plays])

    def with_pass_toggled(self, index: int) -> Data:
        """Removes the pass at `index`, or adds one if `index` is past the last play."""
        plays = list(self.plays)
        plays[index : index + 1] = [] if index < len(plays) else [Play(())]
        return self.holding(plays)

    def cleared(self) -> Data:
        """Gives the step with this pile emptied. A row on show is removed with its caption."""
        if self.name == "show":
            return _without_row(self.step, self.path.removesuffix(".cards"))
        return self.holding([])

    def holding(self, plays: list[Play]) -> Data:
        written = write_trick(plays)
        if self.name != "show":
            return reset(self.step, self.path, written)
        row = self.path.removesuffix(".cards")
        is_bare = not plays and set(value_at(self.step, row) or ()) <= {"cards", "ranked"}
        return _without_row(self.step, row) if is_bare else dict(put(self.step, self.path, written))


def _without_row(step: Data, row: str) -> Data:
    step = put(step, row, None)
    return step if value_at(step, "show") else dict(put(step, "show", None))


def own_piles(step: Data) -> list[Pile]:
    """Gives the piles that the step's question is about."""
    hand, so_far = Pile(step, "hand", HAND_SIZE), Pile(step, "trick", 3)
    match kind_of(step):
        case "winner" | "explain":
            return [Pile(step, "trick", 4)]
        case "count" if not figures_asked(step):
            return [Pile(step, "trick", 4)]
        case "play":
            return [hand, so_far]
        case "allowed":
            return [hand, so_far, Pile(step, "play", 1, hand.cards)]
        case "order":
            return [Pile(step, "cards", 6, (*THE_18, *SEVENS))]
        case "sort":
            return [Pile(step, "cards", 10, tuple(ALL_CARDS))]
        case "relative":
            return [_of_game(Pile(step, "trick", 6), "game")]
    return []


def row_piles(step: Data) -> list[Pile]:
    """Gives the rows of cards on show, and an empty one if there is room for it."""
    rows = range(min(MOST_ROWS, len(list_at(step, "show")) + 1))
    return [_of_game(Pile(step, f"show.{n}.cards", 9), f"show.{n}.game") for n in rows]


def _of_game(pile: Pile, path: str) -> Pile:
    game = game_at(pile.step, path)
    return replace(pile, offered=rankings()[game].pack.in_order, game=game) if game else pile
