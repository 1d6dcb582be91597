"""A game as slides. The hands are open, and the room is asked who wins each trick."""

from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from math import ceil

from pore.engine.plays import Play
from pore.engine.protocol import AnyView
from pore.engine.trick import Trick
from pore.language.words import Words
from pore.play.cursor import Cursor
from pore.play.moments import NEUTRAL, ROOM, Moment
from pore.play.records import GameRecord
from pore.screens.kit.blocks import Group, Meter, Text, group, note
from pore.screens.kit.cards import FANNED, GAP, felt, winner_marks
from pore.screens.kit.guide import Guide, guide_to
from pore.screens.kit.names import seat_name, side_name
from pore.screens.kit.stage import Scene
from pore.screens.visit import Visit

from .polls import Poll
from .room_turns import Turn
from .slides import Slide

_SMALL_HAND = 3  # A larger one lies in rows.
_bounds = lru_cache(maxsize=64)(GameRecord.trick_bounds)


def tricks_in(record: GameRecord) -> int:
    return len(_bounds(record)) - 1


def ranking_at(visit: Visit, record: GameRecord, number: int) -> Group:
    """Draws the ranking with the suits that are chosen in that trick."""
    moment = Cursor(record, _bounds(record)[number]).moment(NEUTRAL)
    return guide_to(visit.words, moment, french_suits=visit.settings.french_suits).ranking()


def trick_slides(
    visit: Visit, record: GameRecord, number: int, *, room_plays: bool = False
) -> list[Slide]:
    viewpoint = ROOM if room_plays else NEUTRAL
    first, last = _bounds(record)[number : number + 2]
    is_french = visit.settings.french_suits
    cursor, slides = Cursor(record, first), []
    while cursor.count < last:
        if not cursor.is_secret(viewpoint):
            shown = _Shown(visit.words, cursor.moment(viewpoint), is_french)
            slides.append(Slide(shown.playing, turn=shown.turn(record.moves[: cursor.count])))
        cursor = cursor.forward()
    final = _Shown(visit.words, cursor.moment(viewpoint), is_french)
    if not final.moment.ended:
        return [*slides, Slide(final.playing)]
    guide = final.guide
    trick = final.moment.trick if isinstance(final.moment.trick, Trick) else None  # for the lab
    reasons = partial(guide.tell_trick, final.moment.trick)
    if (question := guide.who_wins(f"trick-{number}")) is None:
        return [*slides, Slide(final.settled, reasons=reasons)]
    poll = Poll(visit, question)
    verdict = Slide(final.settled, answers=poll, trick=trick, reasons=final.reasons_for_answer)
    return [*slides, Slide(final.playing, asks=poll), verdict]


@dataclass(frozen=True)
class _Shown:
    words: Words
    moment: Moment
    french_suits: bool

    @cached_property
    def guide(self) -> Guide:
        return guide_to(self.words, self.moment, french_suits=self.french_suits)

    @property
    def _rows(self) -> int:
        """Counts the rows that the largest open hand takes."""
        return ceil(max(self.moment.table.hand_sizes) / _SMALL_HAND)

    def turn(self, before: tuple[str, ...]) -> Turn | None:
        if not self.moment.is_players_turn:
            return None
        guide, view = self.guide, self.moment.view
        hand = guide.painter().in_order(view.hand)
        moves = sorted(
            view.legal_moves(),
            key=lambda move: hand.index(move.cards[0]) if isinstance(move, Play) else len(hand),
        )
        return Turn(before, {str(move): guide.move_name(move) for move in moves})

    def reasons_for_answer(self) -> list[str]:
        """The answer has named the card, so the outcome is told only if there is more to it."""
        trick = self.moment.trick
        outcome, why = self.guide.tell_trick(trick)
        is_plain = all(len(play.cards) <= 1 and not play.barks for play in trick.plays)
        return [why] if why and is_plain and trick.winner is not None else [outcome, why]

    def playing(self) -> Scene:
        words, moment, guide = self.words, self.moment, self.guide
        key = "present.to-play" if moment.trick.plays else "present.to-lead"
        key = "news.to-decide" if guide.is_deciding() else key
        said = words(key, name=self._seat(moment.view.to_move or 0))
        said = words("room.turn") if moment.is_players_turn else said
        said = guide.winners() if moment.view.to_move is None else said
        prompt = Text(words("present.ask-winner") if moment.ended else said, "prompt")
        news, tips = guide.class_news(), (note("tip", "", tip) for tip in guide.class_tips())
        table = self._felt({}, moment.table.tricks, moment.table)
        return Scene(group("game-news", Text(news) if news else None, prompt, tips), table)

    def settled(self) -> Scene:
        words, moment, guide = self.words, self.moment, self.guide
        winner = None if (n := moment.trick.winner) is None else self._seat(moment.order[n])
        task = words("present.takes", name=winner) if winner else words("present.void")
        scoring = guide.class_scoring()
        tricks = (moment.ended or moment.view).tricks
        table = self._felt(winner_marks(moment.trick), tricks, moment.view)
        notes = (note("plain", "", *scoring),) if scoring else ()
        return Scene(Text(task, "prompt"), table, notes)

    def _felt(self, marks: dict[int, str], tricks: tuple[int, ...], view: AnyView) -> Group:
        words, plays, places = self.words, self.moment.trick.plays, len(self.moment.order)
        size = len(plays[0].cards) if plays else 1
        sides = (
            group(
                "game-side",
                Text(side_name(words, view, side, NEUTRAL), "side-name"),
                Meter(won, max(view.tricks_to_win, won), words.count(won, "trick")),
                (
                    Text(words.count(amount, noun), "counters", icon="counter")
                    for noun, amount in view.standing[side]
                ),
            )
            for side, won in enumerate(tricks)
        )
        tags = [Text(rule, "house-rule") for rule in self.guide.house_rules()]
        return felt(
            tags,
            group("game-sides", sides),
            group("game-seats", (self._column(n, marks.get(n, "")) for n in range(places))),
            self._rooms_hand(),
            across=places * (max(1.15, 1 + (size - 1) * FANNED) + GAP),
            down=1.9 if self.moment.held else 1.05 + max(0.57, 0.39 * self._rows),
            text_height=150 + 28 * len(tags),
        )

    def _column(self, index: int, mark: str) -> Group:
        moment, painter = self.moment, self.guide.painter()
        seat, count = moment.order[index], len(moment.trick.plays)
        played = moment.trick.plays[index].cards if index < count else ()
        faces = map(painter.moving, played) if played else group("slot")
        place = group(
            f"place {mark}",
            Text(self._seat(seat), "order", icon="turn" if index == count else ""),
            group("cards fanned", faces, painter.mark(mark)),
            painter.bark(moment.trick.plays, index) if played else None,
        )
        if moment.held:
            return group("game-seat", place)
        held = painter.in_order(moment.hand(seat)) if moment.order.index(seat) == index else []
        label = self.words("present.hand-of", name=self._seat(seat))
        style = "cards open-hand large-hand" if self._rows > 1 else "cards fanned open-hand"
        hand = group(style, map(painter.moving, held), label=label)
        return group("game-seat", place, hand)

    def _rooms_hand(self) -> Group | None:
        moment, painter = self.moment, self.guide.painter()
        if not moment.held:
            return None
        cards = painter.in_order(moment.hand(moment.near_seat))
        label = self.words("present.hand-of", name=self._seat(moment.near_seat))
        return group(
            "cards rooms-hand", map(painter.moving, cards), label=label, count=max(1, len(cards))
        )

    def _seat(self, seat: int) -> str:
        return seat_name(self.words, self.moment.view, seat, NEUTRAL)
