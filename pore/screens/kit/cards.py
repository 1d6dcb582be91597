"""Cards, hands and tricks as blocks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import ClassVar

from pore.content.question import place_name
from pore.engine.calls import Call
from pore.engine.cards import ALL_CARDS, Card
from pore.engine.plays import Play
from pore.engine.protocol import AnyTrick
from pore.engine.ranking import CLASS_OF, DISPLAY_ORDER, SPADE_KING, TRUMPS
from pore.engine.trick import Trick
from pore.language.relatives import plain
from pore.language.words import Words

from .actions import Action
from .blocks import Block, Children, Confirm, Face, Group, SelectionButton, Text, group

# These sizes on the felt are in card widths. The styles in web/ agree with them.
GAP = 0.22
FANNED = 0.42
SMALL = 0.55


def felt(*children: Children, across: float, down: float, text_height: int) -> Group:
    """Draws a felt whose cards are as large as `across` by `down` of them and the text allow."""
    return group("felt", group("cloth", *children), across=across, down=down, text=text_height)


@dataclass(frozen=True)
class Hand:
    cards: Group
    confirm: Confirm | None = None  # when taps select instead of playing


@dataclass(frozen=True)
class Painter:
    """Draws Pore's cards. Another game's painter has its own `face`, `in_order` and `bark`."""

    words: Words
    badges: bool = False
    chain: bool = False  # in which K♠ is not worthless
    french_suits: bool = False  # even in a game that has others
    is_ordinary: bool = False  # The trumps have neither pictures nor names.
    by_strength: bool = True  # or else a hand is in the order of a new pack
    voted: str | None = None  # A pupil has voted for this card, which is ringed in a hand.

    BETS: ClassVar[str] = "table"  # the catalogues' section with this game's words for barking

    def face(self, card: Card) -> Face:
        if self.is_ordinary:
            style = "ordinary" if card in TRUMPS else ""
            return Face(str(card), plain(self.words).spoken(card), style=style)
        kind = "chain-king" if self.chain and card == SPADE_KING else CLASS_OF.get(card)
        badge = self.words.phrase(f"class.{kind}.badge") if self.badges and kind else ""
        return Face(str(card), self.words.spoken(card), badge, style=f"is-{kind}" if badge else "")

    def in_order(self, cards: Iterable[Card]) -> list[Card]:
        return sorted(cards, key=DISPLAY_ORDER.__getitem__ if self.by_strength else ALL_CARDS.index)

    def moving(self, card: Card, origin: str = "", exit: str = "") -> Face:
        return _moving(self, card, origin, exit)

    def row(self, cards: Iterable[Card], style: str = "", *, ranked: bool = False) -> Group:
        return group(f"cards {style} {'ranked' if ranked else ''}", map(self.face, cards))

    def hand(
        self,
        cards: Iterable[Card],
        plays: Sequence[Play] = (),
        action: Callable[[str], Action] | None = None,
        *,
        answers_bark: bool = False,
        calls: Mapping[Call, str] | None = None,  # about one card of the hand, with their labels
        refused: Mapping[Card, Action | None] | None = None,  # dimmed; a tap asks why
    ) -> Hand:
        """One tap plays a card, unless `plays` holds a set or a bark, or there are `calls`."""
        faces = [self.moving(card, origin="stock") for card in self.in_order(cards)]
        faces = [replace(f, style=f"{f.style} voted") if f.card == self.voted else f for f in faces]
        label = self.words("table.your-hand")
        if not (plays or calls) or action is None:
            return Hand(group("cards hand", faces, label=label))
        dimmed = {str(card): why for card, why in (refused or {}).items()}
        faces = [self._dimmed(f, dimmed[f.card]) if f.card in dimmed else f for f in faces]
        if not (must_select(plays) or calls):
            legal = set(map(str, plays))
            tappable = (replace(f, action=action(f.card)) if f.card in legal else f for f in faces)
            return Hand(group("cards hand active", tappable, label=label))
        bark = self.words(f"{self.BETS}.{'bark-too' if answers_bark else 'bark'}")
        options = tuple(
            SelectionButton(
                cards=tuple(map(str, play.cards)),
                label=bark if play.barks else self.words("table.play"),
                action=action(str(play)),
                style="bark" if play.barks else "primary",
            )
            for play in plays
        )
        options += tuple(
            SelectionButton(
                (str(call.cards[0]),), name, action(str(call)), "plain" if plays else "primary"
            )
            for call, name in (calls or {}).items()
        )
        fewest = min(len(option.cards) for option in options)
        waiting = self.words("table.select-some" if fewest > 1 else "table.select", count=fewest)
        waiting = waiting if plays else self.words("table.select-card")
        selectable = (replace(face, selectable=face.card not in dimmed) for face in faces)
        return Hand(group("cards hand active", selectable, label=label), Confirm(options, waiting))

    def _dimmed(self, face: Face, why: Action | None) -> Face:
        name = self.words("table.refused", name=face.name)
        return replace(face, name=name, style=f"{face.style} refused", action=why)

    def bark(self, plays: Sequence[Play], index: int) -> Text | None:
        if index >= len(plays) or not plays[index].barks:
            return None
        answers = any(play.barks for play in plays[:index])
        return Text(self.words(f"{self.BETS}.{'barks-too' if answers else 'barks'}"), "bubble")

    def trick(
        self,
        trick: AnyTrick,
        marks: Mapping[int, str] | None = None,
        action: Callable[[str], Action] | None = None,
        *,
        moves: bool = True,
        names: Mapping[int, str] | None = None,
        upto: int | None = None,  # the plays after so many are kept back
    ) -> Group:
        """Draws the plays from left to right, with an empty place for each one still to come."""
        size = len(trick.plays[0].cards) if trick.plays else 1
        rules = trick.rules if isinstance(trick, Trick) else None  # A relative's is shown finished.
        painter = replace(self, badges=self.badges and size < 3, chain=bool(rules and rules.chain))
        places = []
        for index in range(rules.seats if rules else len(trick.plays)):
            order = (names or {}).get(index) or place_name(self.words, index)
            if index >= len(trick.plays) or not trick.plays[index].cards:
                places.append(group("place", Text(order, "order"), group("cards", group("slot"))))
                continue
            cards, mark = trick.plays[index].cards, (marks or {}).get(index, "")
            is_down = upto is None or index < upto
            faces = map(painter.moving if moves else painter.face, cards)
            places.append(
                group(
                    f"place {mark}",
                    Text(order, "order"),
                    group(
                        "cards fanned" if size >= 3 else "cards",
                        faces if is_down else [group("slot")] * size,
                        self.mark(mark),
                    ),
                    self.bark(trick.plays, index) if is_down else None,
                    action=action(str(index)) if action else None,
                )
            )
        return group("trick", places, columns=2 if size > 1 else len(places))

    def mark(self, mark: str) -> Block | None:
        """Labels a winner or a miss, so that it is not shown by colour alone."""
        if mark not in ("wins", "heads", "missed"):
            return None
        return Text(self.words(f"trick.{mark}"), "mark", icon=mark)


@lru_cache(maxsize=4096)
def _moving(painter: Painter, card: Card, origin: str, exit: str) -> Face:
    """Gives a card that can move. It is cached, since every bot's move redraws the table."""
    return replace(painter.face(card), moves=True, origin=origin, exit=exit)


def must_select(plays: Iterable[Play]) -> bool:
    """Tells whether cards must be selected, since one tap cannot mean a set or a bark."""
    return any(len(play.cards) > 1 or play.barks for play in plays)


def winner_marks(trick: AnyTrick) -> dict[int, str]:
    if not trick.is_complete:
        return {} if trick.winner is None else {trick.winner: "heads"}
    return {n: "wins" if n == trick.winner else "beaten" for n in range(len(trick.plays))}


def trick_size(trick: Trick) -> tuple[float, int]:
    """Gives the width and height of a drawn trick, in cards."""
    size = len(trick.plays[0].cards) if trick.steps else 1
    play_width = {1: 1, 2: 2 + GAP / 2, 3: 1 + 2 * FANNED}[size]
    columns = 2 if size > 1 else trick.rules.seats
    return columns * (play_width + GAP), -(-trick.rules.seats // columns)
