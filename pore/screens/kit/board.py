"""A game on the felt, as its viewpoint may see it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from pore.engine.cards import Card
from pore.engine.events import TrickEnded
from pore.engine.game import Game
from pore.engine.ranking import DISPLAY_ORDER
from pore.engine.rules import TRICKS_TO_WIN, Rules
from pore.engine.trick import Trick
from pore.language.words import Words
from pore.play.moments import PLAYER, USUAL, Moment, Viewpoint

from .actions import OpenDialog
from .blocks import Action, Block, Confirm, Face, Group, Meter, Text, group
from .cards import Hand, Painter, felt, winner_marks
from .names import seat_name, side_name

_POSITIONS = {2: ("near", "far"), 3: ("near", "left", "right"), 4: ("near", "left", "far", "right")}
# By seats: the felt's width and height in cards, and the pixels that the rest needs.
_ROOM = {2: (3.6, 2.55, 90), 3: (4.1, 2.6, 120), 4: (4.1, 3.15, 88)}
_OPEN_HAND_HEIGHT = 28
_MOST_CHIPS = 8


def scoreboard(
    words: Words,
    rules: Rules,
    tricks: Sequence[int] = (),
    counters: Sequence[int] = (),
    viewpoint: Viewpoint = USUAL,
) -> Group:
    sides = []
    for side in range(rules.sides):
        figures: list[Block] = []
        if tricks:
            label = words.count(tricks[side], "trick")
            pips = Meter(tricks[side], max(TRICKS_TO_WIN, tricks[side]), label)
            figures.append(group("figure", pips, Text(label, "small")))
        if counters:
            label = words.count(counters[side], "counter")
            figures.append(Text(label, "small counters", icon="counter"))
        name = side_name(words, rules, side, viewpoint)
        sides.append(group("side", Text(name, "side-name"), figures))
    return group("scoreboard", sides)


@dataclass(frozen=True)
class Board:
    painter: Painter
    moment: Moment
    play: Callable[[str], Action] | None = None  # None while the player has to wait
    last_trick: TrickEnded | None = None

    @cached_property
    def game(self) -> Game:
        """Until a finished trick has been seen, nobody has drawn and nothing has been dealt."""
        return self.moment.before or self.moment.game

    @cached_property
    def trick(self) -> Trick:
        return self.moment.ended.trick if self.moment.ended else self.game.trick

    @cached_property
    def near_seat(self) -> int:
        return min(self.moment.held, default=PLAYER)

    @cached_property
    def seat_in_hand(self) -> int:
        """Whose cards are large, at the bottom: the next that a person will have to play."""
        to_come = self.game.rules.clockwise_from(self.game.leader)[len(self.trick.steps) :]
        return next((seat for seat in to_come if seat in self.moment.held), self.near_seat)

    def score(self) -> Group:
        tricks, counters = (self.moment.ended or self.game).tricks, self.moment.game.counters
        words, viewpoint = self.painter.words, self.moment.viewpoint
        return _scoreboard(words, self.game.rules, tricks, counters, viewpoint)

    def draw(self) -> tuple[Group, Confirm | None]:
        rules, near = self.game.rules, self.near_seat
        seats = [
            group(
                f"seat {position}", self._holder(seat) if seat != near else None, self._play(seat)
            )
            for seat, position in zip(
                rules.clockwise_from(near), _POSITIONS[rules.seats], strict=True
            )
        ]
        is_open = sum(self.moment.viewpoint.sees(rules, seat) for seat in range(rules.seats)) > 1
        style = f"table seats-{rules.seats} {'open' * is_open}"
        set_aside = self._holder(near) if near != self.seat_in_hand else None
        piles = _piles(self.painter.words, len(self.game.stock), len(self.game.discards))
        table = group(style, piles, self._last(), seats, set_aside)
        hand, (across, down, text) = self._hand(), _ROOM[rules.seats]
        text += _OPEN_HAND_HEIGHT * is_open
        label = self._plate(self.seat_in_hand, is_anchor=not set_aside)
        in_hand = group("own-hand", label, hand.cards)
        return felt(table, in_hand, across=across, down=down, text_height=text), hand.confirm

    def _name(self, seat: int) -> str:
        return seat_name(self.painter.words, self.game.rules, seat, self.moment.viewpoint)

    def _cards_of(self, seat: int) -> list[Card]:
        played = [card for play in self.trick.plays for card in play.cards]
        cards = (card for card in self.game.hands[seat] if card not in played)
        return sorted(cards, key=DISPLAY_ORDER.__getitem__)

    def _hand(self) -> Hand:
        seat = self.seat_in_hand
        plays = self.game.legal_moves() if self.moment.is_players_turn else ()
        hand = replace(self.painter, chain=self.game.rules.chain).hand(
            self._cards_of(seat), plays, self.play, answers_bark=bool(self.trick.counters)
        )
        if self.moment.held == (PLAYER,):
            return hand
        label = self.painter.words("table.hand-of", name=self._name(seat))
        return replace(hand, cards=replace(hand.cards, label=label))

    def _plate(self, seat: int, *, is_anchor: bool = True) -> Group:
        is_seen = self.moment.viewpoint.sees(self.game.rules, seat)
        # A hand that is brought to the bottom has a second, shorter plate there.
        is_brought = seat == self.seat_in_hand != self.near_seat
        is_turn = not self.moment.ended and seat == self.game.to_move
        is_turn = is_turn and not (is_brought and is_anchor)
        is_dealer = seat == self.game.dealer and is_anchor
        backs = None if is_seen else len(self._cards_of(seat))
        anchor = f"seat-{seat}" if is_anchor else ""
        return _plate(self.painter.words, self._name(seat), backs, is_turn, is_dealer, anchor)

    def _holder(self, seat: int) -> Group:
        """A seat's name, with its cards peeping out behind it if they may be seen."""
        plate = self._plate(seat)
        if seat == self.seat_in_hand or not self.moment.viewpoint.sees(self.game.rules, seat):
            return group("holder", plate)
        painter = Painter(self.painter.words)
        faces = (painter.moving(card, origin="stock") for card in self._cards_of(seat))
        label = painter.words("table.hand-of", name=self._name(seat))
        return group("holder", group("peek cards fanned", faces, label=label), plate)

    def _play(self, seat: int) -> Group:
        trick = self.trick
        index = self.game.rules.clockwise_from(self.game.leader).index(seat)
        order = Text(str(index + 1), "order")
        if index >= len(trick.steps):
            return group("place", group("cards", group("slot", order)))
        play, mark = trick.plays[index], winner_marks(trick).get(index, "")
        # A bark's bubble takes the badge's place.
        has_badge = self.painter.badges and len(play.cards) == 1 and not play.barks
        painter = Painter(self.painter.words, has_badge, trick.rules.chain)
        exit = f"seat-{seat}" if mark == "wins" else "discards"
        faces = (painter.moving(card, f"seat-{seat}", exit) for card in play.cards)
        return group(
            f"place {mark}",
            group("cards fanned", faces, order, painter.mark(mark), painter.bark(trick, index)),
            label=self._name(seat),
            many=len(play.cards),
        )

    def _last(self) -> Group | None:
        if self.last_trick is None:
            return None
        trick = self.last_trick.trick
        chips = [
            Text(
                " ".join(card.symbol for card in play.cards),
                "chips won" if index == trick.winner else "chips",
            )
            for index, play in enumerate(trick.plays)
        ]
        if len(chips) * len(trick.plays[0].cards) > _MOST_CHIPS:
            chips = [chips[trick.head], Text("…")]
        title = Text(self.painter.words("table.last-trick"), "small")
        return group("last-trick", title, group("chip-row", chips), action=OpenDialog("last-trick"))


# Each of the bots' moves draws the whole table, and these parts seldom change.
_scoreboard = lru_cache(maxsize=512)(scoreboard)


@lru_cache(maxsize=512)
def _plate(
    words: Words, name: str, backs: int | None, is_turn: bool, is_dealer: bool, anchor: str
) -> Group:
    return group(
        "plate on-turn" if is_turn else "plate",
        Text(name, "seat-name", icon="turn" if is_turn else ""),
        None if backs is None else group("backs", [Face("back")] * backs),
        Text(words("table.dealer"), "dealer") if is_dealer else None,
        anchor=anchor,
    )


@lru_cache(maxsize=512)
def _piles(words: Words, stock: int, discards: int) -> Group:
    return group(
        "piles",
        (
            group(
                "pile" if count else "pile empty",
                group("pile-top", Face("back"), anchor=name),
                Text(words(f"table.{name}", count=count), "small"),
            )
            for name, count in (("stock", stock), ("discards", discards))
        ),
    )
