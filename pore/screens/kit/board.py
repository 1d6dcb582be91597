"""A game on the felt, as its viewpoint may see it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import ceil

from pore.engine.calls import Call
from pore.engine.cards import Card
from pore.engine.plays import Play
from pore.engine.protocol import Figure
from pore.engine.rules import TRICKS_TO_WIN, Rules
from pore.language.words import Words
from pore.play.moments import Moment

from .actions import Action, OpenDialog
from .blocks import Block, Button, Confirm, Face, Group, Meter, Text, group
from .cards import Hand, Painter, felt, winner_marks
from .commentary import signed
from .dogs import dog_face
from .guide import Guide, guide_to
from .names import seat_name, side_name

_POSITIONS = {
    2: ("near", "far"),
    3: ("near", "left", "right"),
    4: ("near", "left", "far", "right"),
    6: ("near", "left", "left upper", "far", "right upper", "right"),
}
# For each number of seats, this gives the felt's width and height in cards, and the pixels that the
# rest needs.
_ROOM = {2: (3.6, 2.55, 90), 3: (4.1, 2.6, 120), 4: (4.1, 3.15, 88), 6: (4.1, 3.5, 130)}
_OPEN_HAND_HEIGHT = 28
_ROWS_HEIGHT = 26  # for the name above a hand in rows, and the cards known by the far seat
_MOST_CHIPS = 8
_PASS = "\N{EN DASH}"
_SMALL_HAND = 3  # A larger one is laid in rows, or as chips where it only peeps out.
_ROW_OF_TWO, _LONGEST_ROW = 5, 7  # Seven cards of a finger's width fit across a phone.
_LONGEST_WATCHED_ROW = 10


def scoreboard(
    words: Words, rules: Rules, tricks: Sequence[int] = (), counters: Sequence[int] = ()
) -> Group:
    """Draws a scoreboard from figures alone, without a game."""
    sides = (
        _side(
            words,
            side_name(words, rules, side),
            tricks[side] if tricks else None,
            TRICKS_TO_WIN,
            (Figure("counter", counters[side]),) if counters else (),
        )
        for side in range(rules.sides)
    )
    return group("scoreboard", sides)


@dataclass(frozen=True)
class Board:
    painter: Painter  # for its language, and how much help the cards give
    moment: Moment
    play: Callable[[str], Action] | None = None  # None while the player has to wait
    why_not: Callable[[Card], Action] | None = None  # for a card that may not be played
    shows_won: bool = False  # in a game; an exercise's may be whatever cards were left over
    is_watched: bool = False  # No card is ever tapped, so the cards may be narrower than a finger.

    @cached_property
    def guide(self) -> Guide:
        return guide_to(self.painter.words, self.moment, french_suits=self.painter.french_suits)

    @cached_property
    def seat_in_hand(self) -> int:
        """Gives the seat whose cards are large at the bottom: the next that a person must play."""
        moment = self.moment
        asked = [moment.view.seat] if moment.is_players_turn else []
        to_come = (*asked, *moment.order[len(moment.trick.plays) :])
        return next((seat for seat in to_come if seat in moment.held), moment.near_seat)

    def score(self) -> Group:
        words, view, viewpoint = self.painter.words, self.moment.view, self.moment.viewpoint
        tricks, standing = (self.moment.ended or view).tricks, view.standing
        goal, chips = view.tricks_to_win, self.guide.chips()
        sides = (
            _side(words, side_name(words, view, n, viewpoint), tricks[n], goal, standing[n], chips)
            for n in _round_from(view.side_of(viewpoint.you), view.sides)
        )
        return group("scoreboard", sides)

    def draw(self) -> tuple[Group, Confirm | None]:
        count, near = self.moment.view.seats, self.moment.near_seat
        seats = [
            group(
                f"seat {position}",
                self._holder(seat) if seat != near else None,
                (self._place(n) for n, player in enumerate(self.moment.order) if player == seat),
                self._won(seat),
            )
            for seat, position in zip(_round_from(near, count), _POSITIONS[count], strict=True)
        ]
        is_open = len(self.moment.shown) > 1
        set_aside = self._holder(near) if near != self.seat_in_hand else None
        piles = _piles(self.painter.words, *self.guide.piles().items())
        openness = "open" if is_open else ""
        style = f"table seats-{count} {openness} {cued(*self.guide.cues())}"
        table = group(style, piles, self._last(), seats, set_aside)
        hand, (across, down, text) = self._hand(), _ROOM[count]
        if is_open:
            text += _OPEN_HAND_HEIGHT
        label = self._plate(self.seat_in_hand, is_anchor=not set_aside)
        in_hand = group("own-hand", label, hand.cards)
        if (size := len(hand.cards.children)) > _SMALL_HAND:
            rows = max(1 + (size > _ROW_OF_TWO and not is_open), ceil(size / _LONGEST_ROW))
            if self.is_watched:
                rows = ceil(size / _LONGEST_WATCHED_ROW)
            in_hand = group("own-hand in-rows", label, hand.cards, columns=ceil(size / rows))
            down, text = down + 1.15 * (rows - 1), text + _ROWS_HEIGHT
        return felt(table, in_hand, across=across, down=down, text_height=text), hand.confirm

    def reminders(self) -> Group | None:
        told = self.guide.reminders()
        return group("table-reminders", (Text(line, "small") for line in told)) if told else None

    def calls(self) -> list[Button | Face]:
        """Offers the moves that are not made in the hand. A card to be taken is its own button."""
        play, in_hand, hand = self.play, self._calls_in_hand(), self.moment.view.hand
        offered: list[Button | Face] = []
        for call in self._moves():
            if play is None or isinstance(call, Play) or call in in_hand:
                continue
            name, action = self.guide.move_name(call), play(str(call))
            if isinstance(call, Call) and call.cards and call.cards[-1] not in hand:
                face = self._painter().face(call.cards[-1])
                offered.append(replace(face, name=f"{name}: {face.name}", action=action))
            else:
                offered.append(Button(name, action))
        return offered

    def _painter(self, *, badges: bool = False) -> Painter:
        own, aided = self.guide.painter(badges=badges), self.painter
        return replace(
            own, is_ordinary=aided.is_ordinary, by_strength=aided.by_strength, voted=aided.voted
        )

    def _calls_in_hand(self) -> dict[Call, str]:
        calls = (move for move in self._moves() if isinstance(move, Call) and len(move.cards) == 1)
        hand = self.moment.view.hand
        return {call: self.guide.move_name(call) for call in calls if call.cards[0] in hand}

    def _moves(self) -> Sequence[object]:
        return self.moment.view.legal_moves() if self.moment.is_players_turn else ()

    def _name(self, seat: int) -> str:
        return seat_name(self.painter.words, self.moment.view, seat, self.moment.viewpoint)

    def _hand(self) -> Hand:
        moment, seat = self.moment, self.seat_in_hand
        hand = self._painter(badges=self.painter.badges).hand(
            moment.hand(seat),
            [move for move in self._moves() if isinstance(move, Play)],
            self.play,
            answers_bark=any(play.barks for play in moment.trick.plays),
            calls=self._calls_in_hand(),
            refused={
                card: self.why_not(card) if self.why_not else None for card in self.guide.refusals()
            },
        )
        if moment.held == (moment.viewpoint.you,):
            return hand
        label = self.painter.words("table.hand-of", name=self._name(seat))
        return replace(hand, cards=replace(hand.cards, label=label))

    def _plate(self, seat: int, *, is_anchor: bool = True) -> Group:
        moment = self.moment
        # A hand that is brought to the bottom has a second, shorter plate there.
        is_brought = seat == self.seat_in_hand != moment.near_seat
        is_turn = not moment.ended and seat == moment.view.to_move
        is_turn = is_turn and not (is_brought and is_anchor)
        is_dealer = seat == moment.table.dealer and is_anchor
        backs = None if seat in moment.shown else moment.hand_size(seat)
        anchor = f"seat-{seat}" if is_anchor else ""
        face = faces[seat] if (faces := moment.viewpoint.faces) else None
        return _plate(self.painter.words, self._name(seat), face, backs, is_turn, is_dealer, anchor)

    def _won(self, seat: int) -> Group | None:
        cards = tuple(self.guide.won(seat))
        return _won(self._painter(), self._name(seat), cards) if cards and self.shows_won else None

    def _holder(self, seat: int) -> Group:
        """Draws a seat's name, with its cards peeping out behind it if they may be seen."""
        plate, painter = self._plate(seat), self._painter()
        if seat not in self.moment.shown and (known := self.guide.known(seat)):
            label = painter.words("table.known", name=self._name(seat))
            seen = (Text(card.symbol, "chips") for card in painter.in_order(known))
            return group("holder", group("chip-row", seen, label=label), plate)
        if seat == self.seat_in_hand or seat not in self.moment.shown:
            return group("holder", plate)
        cards = painter.in_order(self.moment.hand(seat))
        label = painter.words("table.hand-of", name=self._name(seat))
        if len(cards) > _SMALL_HAND:
            chips = (Text(card.symbol, "chips") for card in cards)
            return group("holder", group("chip-row", chips, label=label), plate)
        faces = (painter.moving(card, origin="stock") for card in cards)
        return group("holder", group("peek cards fanned", faces, label=label), plate)

    def _place(self, index: int) -> Group:
        trick, seat = self.moment.trick, self.moment.order[index]
        order, plays = Text(str(index + 1), "order later" if index else "order"), trick.plays
        if not plays and not index and (lead := self.moment.view.face_down):
            face = self._painter().face(lead) if isinstance(lead, Card) else Face("back")
            return group("place", group("cards", face, order), label=self._name(seat))
        if index >= len(plays):
            return group("place", group("cards", group("slot", order)))
        play, mark = plays[index], winner_marks(trick).get(index, "")
        # A bark's bubble takes the badge's place.
        has_badge = self.painter.badges and len(play.cards) == 1 and not play.barks
        painter = self._painter(badges=has_badge)
        exit = f"seat-{seat}" if mark == "wins" else "discards"
        faces = [painter.moving(card, f"seat-{seat}", exit) for card in play.cards]
        laid = faces or group("slot", Text(_PASS))
        return group(
            f"place {mark}",
            group("cards fanned", laid, order, painter.mark(mark), painter.bark(plays, index)),
            label=self._name(seat),
            many=len(faces) or 1,
        )

    def _last(self) -> Group | None:
        if (last := self.moment.last_trick()) is None:
            return None
        trick = last.trick
        chips = [
            Text(
                " ".join(card.symbol for card in play.cards) or _PASS,
                "chips won" if index == trick.winner else "chips",
            )
            for index, play in enumerate(trick.plays)
        ]
        if len(chips) * len(trick.plays[0].cards) > _MOST_CHIPS:
            chips = [chips[trick.head], Text("…")]
        title = Text(self.painter.words("table.last-trick"), "small")
        return group("last-trick", title, group("chip-row", chips), action=OpenDialog("last-trick"))


def cued(*cues: str) -> str:
    """Gives the style that makes a group show these occasions and play their sounds."""
    return " cue-".join(("cues", *cues))


def _round_from(first: int, count: int) -> list[int]:
    return [(first + step) % count for step in range(count)]


# Each of the bots' moves draws the whole table, and these parts seldom change.
@lru_cache(maxsize=512)
def _side(
    words: Words,
    name: str,
    tricks: int | None,
    goal: int,
    standing: tuple[Figure, ...],
    chips: int = 0,
) -> Group:
    counted = " · ".join(signed(words.count(amount, noun)) for noun, amount in standing)
    figures: list[Block] = [Text(counted, "small counters", icon="counter")] if standing else []
    if chips:
        left = standing[0].amount
        stack = Meter(left, max(chips, left), counted, "stack")
        figures = [group("counter-row", stack, Text(counted, "small counters unspoken"))]
    if tricks is not None:
        label = words.count(tricks, "trick")
        pips = group(
            "figure", Meter(tricks, max(goal, tricks), label), Text(label, "small unspoken")
        )
        figures.insert(0, pips if goal else Text(label, "small"))
    return group("side", Text(name, "side-name"), figures)


@lru_cache(maxsize=512)
def _won(painter: Painter, name: str, cards: tuple[Card, ...]) -> Group:
    faces = (painter.moving(card, exit="stock") for card in cards)
    return group("won-cards", group("cards", faces, label=painter.words("table.won", name=name)))


@lru_cache(maxsize=512)
def _plate(
    words: Words,
    name: str,
    face: int | None,
    backs: int | None,
    is_turn: bool,
    is_dealer: bool,
    anchor: str,
) -> Group:
    return group(
        "plate on-turn" if is_turn else "plate",
        None if face is None else dog_face(face),
        Text(name, "seat-name", icon="turn" if is_turn and face is None else ""),
        None if backs is None else _backs(words, backs),
        Text(words("table.dealer"), "dealer") if is_dealer else None,
        anchor=anchor,
    )


def _backs(words: Words, count: int) -> Group:
    return group("backs", [Face("back")] * count, label=words("table.holds", count=count))


@lru_cache(maxsize=512)
def _piles(words: Words, *piles: tuple[str, int]) -> Group:
    return group(
        "piles",
        (
            group(
                "pile" if count else "pile empty",
                group("pile-top", Face("back"), anchor=name),
                Text(words(f"table.{name}", count=count), "small"),
            )
            for name, count in piles
        ),
    )
