"""A game on the felt, as the player may see it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pore.engine.cards import Card
from pore.engine.events import TrickEnded
from pore.engine.game import Game
from pore.engine.rules import TRICKS_TO_WIN, Rules
from pore.engine.trick import Trick
from pore.language.words import Words
from pore.training.match import PLAYER, Moment

from .blocks import Action, Block, Confirm, Face, Group, Meter, Text, group
from .cards import Painter, felt, winner_marks
from .names import seat_name, side_name

_POSITIONS = {2: ("near", "far"), 3: ("near", "left", "right"), 4: ("near", "left", "far", "right")}


def scoreboard(
    words: Words, rules: Rules, tricks: Sequence[int] = (), counters: Sequence[int] = ()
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
        sides.append(group("side", Text(side_name(words, rules, side), "side-name"), figures))
    return group("scoreboard", sides)


@dataclass(frozen=True)
class Board:
    painter: Painter
    moment: Moment
    play: Callable[[str], Action] | None = None  # None while the player has to wait
    last_trick: TrickEnded | None = None

    @property
    def game(self) -> Game:
        """Until a finished trick has been seen, nobody has drawn and nothing has been dealt."""
        return self.moment.before or self.moment.game

    @property
    def trick(self) -> Trick:
        return self.moment.ended.trick if self.moment.ended else self.game.trick

    def score(self) -> Group:
        tricks = (self.moment.ended or self.game).tricks
        return scoreboard(self.painter.words, self.game.rules, tricks, self.moment.game.counters)

    def draw(self) -> tuple[Group, Confirm | None]:
        rules = self.game.rules
        own_seats = rules.seats_held_with(PLAYER)
        seats = [
            group(
                f"seat {position}", self._plate(seat) if seat != PLAYER else None, self._play(seat)
            )
            for seat, position in enumerate(_POSITIONS[rules.seats])
        ]
        hands, confirm = [], None
        for seat in own_seats:
            is_active = self.moment.is_players_turn and seat == self.game.to_move
            hand = self.painter.hand(
                self._cards_of(seat),
                self.game.legal_moves() if is_active else (),
                self.play,
                answers_bark=bool(self.trick.counters),
            )
            hands.append(group("own-hand", hand.cards, self._plate(seat, in_hand=True)))
            confirm = confirm or hand.confirm
        table = group(f"table seats-{rules.seats}", self._piles(), self._last(), seats)
        drawn = felt(
            table,
            group("own-hands", hands, hands=len(own_seats)),
            across=3.9 if rules.seats == 2 else 5,
            down=3.15,
            text_height=134,
        )
        return drawn, confirm

    def _cards_of(self, seat: int) -> list[Card]:
        played = [card for play in self.trick.plays for card in play.cards]
        return [card for card in self.game.hands[seat] if card not in played]

    def _plate(self, seat: int, *, in_hand: bool = False) -> Group:
        words, rules = self.painter.words, self.game.rules
        is_own = seat in rules.seats_held_with(PLAYER)
        is_turn = not self.moment.ended and seat == self.game.to_move
        return group(
            "plate on-turn" if is_turn else "plate",
            Text(seat_name(words, rules, seat), "seat-name", icon="turn" if is_turn else ""),
            None if is_own else group("backs", (Face("back") for _ in self._cards_of(seat))),
            Text(words("table.dealer"), "dealer") if seat == self.game.dealer else None,
            anchor=f"seat-{seat}" if in_hand or not is_own else "",
        )

    def _play(self, seat: int) -> Group:
        trick = self.trick
        index = self.game.rules.clockwise_from(self.game.leader).index(seat)
        order = Text(str(index + 1), "order")
        if index >= len(trick.steps):
            return group("place", group("cards", group("slot", order)))
        cards, mark = trick.plays[index].cards, winner_marks(trick).get(index, "")
        painter = replace(self.painter, badges=self.painter.badges and len(cards) == 1)
        exit = f"seat-{seat}" if mark == "wins" else "discards"
        faces = (painter.moving(card, f"seat-{seat}", exit) for card in cards)
        return group(
            f"place {mark}",
            group("cards fanned", faces, order, painter.mark(mark)),
            painter.bark(trick, index),
            label=seat_name(painter.words, self.game.rules, seat),
        )

    def _piles(self) -> Group:
        piles = {"stock": self.game.stock, "discards": self.game.discards}
        return group(
            "piles",
            (
                group(
                    "pile" if cards else "pile empty",
                    group("pile-top", Face("back"), anchor=name),
                    Text(self.painter.words(f"table.{name}", count=len(cards)), "small"),
                )
                for name, cards in piles.items()
            ),
        )

    def _last(self) -> Group | None:
        if self.last_trick is None:
            return None
        trick = self.last_trick.trick
        plays = (
            Text(
                " ".join(card.symbol for card in play.cards),
                "chips won" if index == trick.winner else "chips",
            )
            for index, play in enumerate(trick.plays)
        )
        title = Text(self.painter.words("table.last-trick"), "small")
        return group("last-trick", title, group("chip-row", plays), action=("open", "last-trick"))
