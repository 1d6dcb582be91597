"""Pore's own cards, sentences and aids at the table. See guide.py."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from pore.bots.knowledge import still_out
from pore.content.steps import WinnerStep
from pore.engine.cards import Card
from pore.engine.events import CountersPutAway, Dealt, DealWon, Event, GameWon, Reshuffled
from pore.engine.plays import Play
from pore.engine.ranking import FELLER, SEVENS, SPADE_KING, THE_18
from pore.engine.rulebook import Rule
from pore.engine.rules import unusual
from pore.engine.trick import Trick
from pore.engine.view import View
from pore.language.verdicts import tell_outcome, tell_reason, tell_step
from pore.language.words import Words
from pore.play.moments import Moment
from pore.play.tips import tips_for

from ..visit import Visit
from .blocks import Group, Text, group
from .cards import Painter
from .names import seat_did, seat_name, side_did, side_name
from .ranking import ranking

# Nobody who knows other card games expects these, so the table waits when each first matters.
_SURPRISING = (
    Rule.TRUMP_ORDER,
    Rule.VOID_TRICK,
    Rule.SEVEN_LED,
    Rule.HIGHER_SEVEN,
    Rule.SEVEN_NOT_LED,
    Rule.SEVEN_FELLER,
    Rule.KING_CHAIN,
    Rule.WORTHLESS_SET,
)


def play_name(words: Words, play: Play) -> str:
    cards = " ".join(card.symbol for card in play.cards)
    return words("advice.with-bark", cards=cards) if play.barks else cards


class PoreGuide:
    def __init__(self, words: Words, moment: Moment, french_suits: bool = False) -> None:
        self.words, self.moment, self.trick = words, moment, cast(Trick, moment.trick)
        self.view, self.table = cast(View, moment.view), cast(View, moment.table)
        self.rules = self.view.rules
        self.length = "deal" if self.rules.single_deal else "game"

    @staticmethod
    def plain_painter(words: Words) -> Painter:
        return Painter(words)

    @staticmethod
    def own_painter(visit: Visit, game: str) -> Painter:
        return Painter(visit.words)

    def title(self) -> str:
        return self.words(f"setup.table.{self.rules.table}.title")

    def painter(self, *, badges: bool = False) -> Painter:
        return Painter(self.words, badges, self.rules.chain)

    def piles(self) -> dict[str, int]:
        return {"stock": self.table.stock_size, "discards": len(self.table.discards)}

    def ranking(self) -> Group:
        return ranking(self.words)

    def tracker(self, seat: int) -> Group:
        """Shows which good cards are still out, as far as `seat` can work it out alone."""
        out = still_out(replace(cast(View, self.moment.shown[seat]), trick=self.trick))
        words, title = self.words, self.words("sandbox.still-out")
        tracked = (*THE_18, *SEVENS, FELLER, *([SPADE_KING] if self.rules.chain else []))
        chips = (
            group(
                "tracked" if card in out else "tracked gone",
                Text(card.symbol),
                label=words(f"sandbox.{'out' if card in out else 'gone'}", name=words.spoken(card)),
            )
            for card in tracked
        )
        return group("tracker", Text(title, "tracker-title"), chips, label=title)

    def known(self, seat: int) -> list[Card]:
        return []

    def reminders(self) -> list[str]:
        return []

    def won(self, seat: int) -> tuple[Card, ...]:
        return self.table.won[seat]

    def chips(self) -> int:
        return self.rules.counters

    def cues(self) -> list[str]:
        cues = ["bark", "bark-too"][: sum(play.barks for play in self.trick.plays)]
        events = self.view.events if self.moment.ended else ()
        is_forest = any(isinstance(event, DealWon) and event.forest for event in events)
        return [*cues, "forest"] if is_forest else cues

    def is_deciding(self) -> bool:
        return False

    def question(self) -> str:
        return ""

    def offers(self) -> list[str]:
        return []

    def refusals(self) -> dict[Card, str]:
        return {}

    def ending(self) -> list[str]:
        """Explains the result if barks gave a single deal's loser as many points as its winner."""
        score, winners = self.view.score or (), self.view.winners
        rivals = [points for side, points in enumerate(score) if side not in winners]
        is_puzzling = self.rules.single_deal and any(score[side] <= max(rivals) for side in winners)
        return [self.words("result.not-by-points")] if is_puzzling else []

    def move_name(self, move: Play) -> str:
        return play_name(self.words, move)

    def tell_play(self, trick: Trick, index: int) -> str:
        return tell_step(self.words, trick, index)

    def tell_trick(self, trick: Trick) -> tuple[str, str]:
        return tell_outcome(self.words, trick), tell_reason(self.words, trick)

    def news(self) -> list[str]:
        words, view = self.words, self.view
        if view.history:
            return [words("news.reshuffled")] if isinstance(view.history[-1], Reshuffled) else []
        if view.trick.steps or any(isinstance(event, Dealt) for event in view.events):
            return [seat_did(words, view, view.dealer, "news.dealt", self.moment.viewpoint)]
        return []

    def narrated_news(self) -> list[str]:
        return [] if self.trick.steps else self.news()

    def scoring(self) -> list[str]:
        sentences = []
        for event in self._events():
            if isinstance(event, DealWon):
                sentences += [self._side_did(side, "news.forest") for side in event.forest]
            elif isinstance(event, CountersPutAway):
                key = "news.stake" if event.rule is Rule.BARK_STAKE else "news.deal"
                sentences.append(f"**{self._side_did(event.side, key, count=event.count)}**")
        return sentences

    def tips(self, seen: tuple[str, ...]) -> dict[str, str]:
        """Only the first tip about barks says what counters are good for."""
        tips = [tip for tip in tips_for(self.moment) if tip not in seen]
        first = next((tip for tip in tips if tip.startswith("bark")), None)
        why = self.words(f"tip.counters.{self.length}")
        return {
            tip: self.words(f"tip.{tip}", why=why if tip == first else "").strip() for tip in tips
        }

    def surprises(self) -> list[str]:
        return [f"rule/{rule}" for rule in self.trick.cited_rules if rule in _SURPRISING]

    def winners(self) -> str:
        return self._side_did(self.view.winners[0], f"result.{self.length}")

    def how_scored(self) -> str:
        how = "minus-points" if self.rules.minus_points else "points"
        return self.words(f"result.{'single-deal' if self.rules.single_deal else how}")

    def left_with(self, side: int) -> str:
        if self.rules.single_deal:
            return self.words.count(self.view.tricks[side], "trick")
        return self.words("result.left", count=self.view.counters[side])

    def house_rules(self) -> list[str]:
        return [self.words(f"house-rule.{name}") for name in unusual(self.rules)]

    def class_news(self) -> str:
        words, view = self.words, self.view
        if self.trick.steps:
            return ""
        if view.history:
            is_reshuffled = isinstance(view.history[-1], Reshuffled)
            return words("present.reshuffled" if is_reshuffled else "present.drawn")
        dealer = seat_name(words, view, view.dealer, self.moment.viewpoint)
        return words("present.dealt", name=dealer)

    def class_tips(self) -> list[str]:
        """Explains sets and barks, which a class may be meeting here for the first time."""
        size, stake = len(self.trick.plays[0].cards) if self.trick.steps else 0, self.trick.counters
        tips = [self.words("present.set", count=size)] if size > 1 else []
        return [*tips, self.words("present.bark", count=stake)] if stake else tips

    def class_scoring(self) -> list[str]:
        words, sentences = self.words, []
        for event in self._events():
            if isinstance(event, DealWon):
                sentences.append(words("present.deal-won", name=self._side(event.side)))
                sentences += [words("present.forest", name=self._side(s)) for s in event.forest]
            elif isinstance(event, CountersPutAway) and event.rule is not Rule.BARK_STAKE:
                sentences.append(words("present.puts-away", count=event.count))
            elif isinstance(event, GameWon) and not self.rules.single_deal:
                sentences.append(words("present.game-won", name=self._side(event.side)))
        return sentences

    def who_wins(self, step_id: str) -> WinnerStep:
        house = unusual(self.rules)
        return WinnerStep.model_validate({"id": step_id, "trick": str(self.trick), **house})

    def _events(self) -> Iterator[Event]:
        """Gives the last move's events, in which no side puts away more counters than it had."""
        left = list(self.table.counters)
        for event in self.view.events:
            if isinstance(event, CountersPutAway):
                yield replace(event, count=min(event.count, left[event.side]))
                left[event.side] -= event.count
            else:
                yield event

    def _side(self, side: int) -> str:
        return side_name(self.words, self.view, side, self.moment.viewpoint)

    def _side_did(self, side: int, key: str, **values: object) -> str:
        return side_did(self.words, self.view, side, key, self.moment.viewpoint, **values)
