"""A game as slides. The hands are open, and the room is asked who wins each trick."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pore.classroom.lab import house_rules_of
from pore.content.steps import WinnerStep
from pore.engine.events import CountersPutAway, DealWon, GameWon, Reshuffled, TrickEnded
from pore.engine.game import Game
from pore.engine.ranking import DISPLAY_ORDER
from pore.engine.rulebook import Rule
from pore.engine.rules import TRICKS_TO_WIN
from pore.engine.trick import Trick
from pore.language.verdicts import tell_outcome, tell_reason
from pore.play.moments import NEUTRAL, events_as_seen
from pore.play.records import GameRecord
from pore.screens.kit.blocks import Group, Meter, Text, group, note
from pore.screens.kit.cards import FANNED, GAP, Painter, felt, winner_marks
from pore.screens.kit.names import seat_name, side_name
from pore.screens.kit.stage import Scene
from pore.screens.visit import Visit

from .polls import Poll
from .slides import Slide


def tricks_in(record: GameRecord) -> int:
    """An unfinished trick counts."""
    return -(-len(record.moves) // record.rules.seats)


def trick_slides(visit: Visit, record: GameRecord, number: int) -> list[Slide]:
    start, after = (record.after(count * record.rules.seats) for count in (number, number + 1))
    ended = next((event for event in after.events if isinstance(event, TrickEnded)), None)
    trick = ended.trick if ended else after.trick
    shown = _Round(visit, start, trick)
    slides = [Slide(partial(shown.playing, count)) for count in range(len(trick.steps) + 1)]
    if ended is None:
        return slides
    house = house_rules_of(trick.rules).model_dump()
    step = WinnerStep.model_validate({"id": f"trick-{number}", "trick": str(trick), **house})
    poll = Poll(visit, step)
    verdict = Slide(partial(shown.settled, ended, after), answers=poll, trick=trick)
    return [*slides[:-1], Slide(slides[-1].scene, asks=poll), verdict]


@dataclass(frozen=True)
class _Round:
    visit: Visit
    start: Game  # before the lead
    trick: Trick

    def playing(self, count: int) -> Scene:
        words, game = self.visit.words, self.start
        if count == game.rules.seats:
            said = words("present.ask-winner")
        else:
            seat = game.rules.clockwise_from(game.leader)[count]
            said = words("present.to-play" if count else "present.to-lead", name=self._seat(seat))
        news = None
        if not count and game.history:
            is_reshuffled = isinstance(game.history[-1], Reshuffled)
            news = Text(words("present.reshuffled" if is_reshuffled else "present.drawn"))
        elif not count:
            news = Text(words("present.dealt", name=self._seat(game.dealer)))
        table = self._felt(count, {}, game.tricks, game.counters)
        oddities = tuple(note("tip", "", line) for line in self._oddities(count))
        return Scene(group("game-news", news, Text(said, "prompt"), oddities), table)

    def _oddities(self, count: int) -> Iterator[str]:
        """A room may be meeting sets and barks here for the first time."""
        words, so_far = self.visit.words, self.trick.upto(count)
        if count and (size := len(so_far.plays[0].cards)) > 1:
            yield words("present.set", count=size)
        if so_far.counters:
            yield words("present.bark", count=so_far.counters)

    def settled(self, ended: TrickEnded, after: Game) -> Scene:
        words, trick = self.visit.words, self.trick
        winner = None if ended.winner is None else self._seat(ended.winner)
        task = words("present.takes", name=winner) if winner else words("present.void")
        said = note("right", "", tell_outcome(words, trick), tell_reason(words, trick))
        scoring = list(self._scoring(after))
        table = self._felt(len(trick.steps), winner_marks(trick), ended.tricks, after.counters)
        notes = (said, note("plain", "", *scoring)) if scoring else (said,)
        return Scene(Text(task, "prompt"), table, notes)

    def _scoring(self, after: Game) -> Iterator[str]:
        words = self.visit.words
        for event in events_as_seen(self.start, after):
            if isinstance(event, DealWon):
                yield words("present.deal-won", name=self._side(event.side))
                yield from (words("present.forest", name=self._side(s)) for s in event.forest)
            elif isinstance(event, CountersPutAway) and event.rule is not Rule.BARK_STAKE:
                yield words("present.puts-away", count=event.count)
            elif isinstance(event, GameWon) and not after.rules.single_deal:
                yield words("present.game-won", name=self._side(event.side))

    def _felt(
        self, count: int, marks: dict[int, str], tricks: Sequence[int], counters: Sequence[int]
    ) -> Group:
        rules, words = self.start.rules, self.visit.words
        size = len(self.trick.plays[0].cards) if count else 1
        seats = rules.clockwise_from(self.start.leader)
        columns = (self._column(n, seat, count, marks.get(n, "")) for n, seat in enumerate(seats))
        sides = (
            group(
                "game-side",
                Text(self._side(side), "side-name"),
                Meter(won, max(TRICKS_TO_WIN, won), words.count(won, "trick")),
                Text(words.count(counters[side], "counter"), "counters", icon="counter"),
            )
            for side, won in enumerate(tricks)
        )
        unusual = house_rules_of(rules).model_dump(exclude_defaults=True)
        tags = [Text(words(f"house-rule.{name}"), "house-rule") for name in unusual]
        return felt(
            tags,
            group("game-sides", sides),
            group("game-seats", columns),
            across=rules.seats * (max(1.15, 1 + (size - 1) * FANNED) + GAP),
            down=1.62,
            text_height=150 + 28 * len(tags),
        )

    def _column(self, index: int, seat: int, count: int, mark: str) -> Group:
        painter, has_played = Painter(self.visit.words), index < count
        played = self.trick.plays[index].cards if has_played else ()
        held = sorted(set(self.start.hands[seat]) - set(played), key=DISPLAY_ORDER.__getitem__)
        faces = map(painter.moving, played) if played else group("slot")
        place = group(
            f"place {mark}",
            Text(self._seat(seat), "order", icon="turn" if index == count else ""),
            group("cards fanned", faces, painter.mark(mark)),
            painter.bark(self.trick, index) if has_played else None,
        )
        label = self.visit.words("present.hand-of", name=self._seat(seat))
        hand = group("cards fanned open-hand", map(painter.moving, held), label=label)
        return group("game-seat", place, hand)

    def _seat(self, seat: int) -> str:
        return seat_name(self.visit.words, self.start.rules, seat, NEUTRAL)

    def _side(self, side: int) -> str:
        return side_name(self.visit.words, self.start.rules, side, NEUTRAL)
