"""Any relative's cards, sentences and aids at the table. See guide.py."""

from collections.abc import Iterator, Sequence
from typing import cast

from pore.content.question import symbols
from pore.content.steps import RelativeStep
from pore.engine.calls import Call, Move
from pore.engine.cards import Card
from pore.engine.plays import Play
from pore.engine.protocol import finished_trick
from pore.family.duels import Why
from pore.family.events import DealEnded, Event, Noted
from pore.family.facts import games
from pore.family.rankings import rankings
from pore.family.tricks import RelativeTrick
from pore.family.variants import VARIANTS
from pore.family.view import RelativeView
from pore.language import relatives
from pore.language.words import Words
from pore.play.games.description import USUAL_CHOSEN
from pore.play.moments import Moment

from ..visit import Visit
from .blocks import Group
from .names import side_did, side_name
from .relative_cards import RelativePainter, relative_painter
from .relative_news import Reporter, suits_named
from .relative_ranking import relative_ranking

# The table waits when each of these first matters in a game.
_SURPRISING = tuple(Why)[: tuple(Why).index(Why.HIGHER)]


class RelativeGuide:
    def __init__(self, words: Words, moment: Moment, french_suits: bool = False) -> None:
        self.words, self.moment, self.french_suits = relatives.plain(words), moment, french_suits
        self.view, self.table = cast(RelativeView, moment.view), cast(RelativeView, moment.table)
        self.facts, self.variant = games()[self.view.game], VARIANTS[self.view.game]
        self.reporter = Reporter(self.words, self.view, moment.viewpoint)

    @staticmethod
    def plain_painter(words: Words) -> RelativePainter:
        return RelativePainter(words)

    @staticmethod
    def own_painter(visit: Visit, game: str) -> RelativePainter:
        count = rankings()[game].chosen_suits if game in rankings() else 0
        return relative_painter(visit, game, USUAL_CHOSEN[:count])

    def title(self) -> str:
        return self.facts.name.in_language(self.words.language)

    def painter(self, *, badges: bool = False) -> RelativePainter:
        is_german = self.facts.has_german_suits and not self.french_suits
        game, chosen = self.table.game, self.table.chosen
        return RelativePainter(self.words, game=game, chosen=chosen, is_german=is_german)

    def piles(self) -> dict[str, int]:
        return {"stock": self.table.stock_size} if self.variant.refills else {}

    def ranking(self) -> Group:
        return relative_ranking(self.painter(), self.title())

    def tracker(self, seat: int) -> None:
        return None

    def known(self, seat: int) -> Sequence[Card]:
        played = (*cast(RelativeTrick, self.moment.trick).cards, self.table.face_down)
        return [card for card in dict.fromkeys(self.table.known[seat]) if card not in played]

    def reminders(self) -> list[str]:
        words, table, told = self.words, self.table, []
        if table.chosen:
            key = "relative.chosen.one" if len(table.chosen) == 1 else "relative.chosen.many"
            told.append(words(key, suits=suits_named(words, table.chosen)))
        if table.exposed:
            told.append(words("relative.exposed", cards=symbols(table.exposed)))
        for best in dict.fromkeys(best for _, best in table.counts_as):
            cards = symbols(card for card, other in table.counts_as if other == best)
            told.append(words("relative.counts-as", cards=cards, best=best.symbol))
        # A single deal has no target to reach.
        standing = (r for r in table.reminders if not (table.single_deal and r.what == "exactly"))
        return [*told, *map(self.reporter.reminder, standing)]

    def won(self, seat: int) -> Sequence[Card]:
        return ()

    def chips(self) -> int:
        return 0

    def cues(self) -> list[str]:
        return ["call"] if any(play.barks for play in self.moment.trick.plays) else []

    def move_name(self, move: Move) -> str:
        if isinstance(move, Call):
            return self.reporter.call(move)
        cards = symbols(move.cards)
        return self.words("relative.with-risk", cards=cards) if move.barks else cards

    def is_deciding(self) -> bool:
        return self.view.is_held_up

    def question(self) -> str:
        if not self.view.question:
            return ""
        first = cast(Call, self.view.moves[0])
        return self.words(f"relative.ask.{self.view.question}", given=symbols(first.cards[:1]))

    def offers(self) -> list[str]:
        words, moves = self.words, () if self.view.question else self.view.moves
        plays = [move for move in moves if isinstance(move, Play)]
        names = [move.name for move in moves if isinstance(move, Call)]
        if any(len(play.cards) > 1 for play in plays):
            names.append("set-answer" if self.view.trick.steps else "set-lead")
        told = [words(f"relative.offer.{name}") for name in dict.fromkeys(names)]
        can_risk = any(play.barks for play in plays)
        return [*told, words(f"relative.risk.{self.view.game}")] if can_risk else told

    def refusals(self) -> dict[Card, str]:
        view = self.view
        if not view.question:
            return {card: self.words(f"relative.refusal.{why}") for card, why in view.refusals}
        named = {move.cards[0] for move in view.moves if len(move.cards) == 1}
        if named.isdisjoint(view.hand):
            return {}
        return dict.fromkeys((card for card in view.hand if card not in named), self.question())

    def tell_play(self, trick: RelativeTrick, index: int) -> str:
        return relatives.tell_step(self.words, trick, index)

    def tell_trick(self, trick: RelativeTrick) -> tuple[str, str]:
        outcome = self.words("relative.wins", cards=symbols(trick.plays[trick.head].cards))
        if trick.size == 1:
            return outcome, self.words("family.led-seven.own-trick")
        is_on_table = trick == self.moment.trick and self.moment.viewpoint.is_usual(self.view)
        own = [n for n, seat in enumerate(self.moment.order) if seat in self.moment.held]
        return outcome, relatives.tell_why(self.words, trick, own if is_on_table else ())

    def news(self) -> list[str]:
        events = list(self._unseen(self.moment.story))
        if self.moment.is_players_turn and (self.question() or self.offers()):
            # The choice needs the room, and the reminders show what was turned up.
            events = [e for e in events if not (isinstance(e, Noted) and e.what == "turned-up")]
        return self.reporter.tell(events)

    def narrated_news(self) -> list[str]:
        return self.news()

    def scoring(self) -> list[str]:
        *earlier, last = self.moment.story
        return self.reporter.tell([*self._unseen(earlier), *_parted(last)[0]])

    def ending(self) -> list[str]:
        return self.reporter.tell(self.view.events)

    def tips(self, seen: tuple[str, ...]) -> dict[str, str]:
        return {}

    def surprises(self) -> list[str]:
        duels = (d for step in cast(RelativeTrick, self.moment.trick).steps for d in step.duels)
        return list(
            dict.fromkeys(f"{self.view.game}/{d.why}" for d in duels if d.why in _SURPRISING)
        )

    def winners(self) -> str:
        words, view, viewpoint = self.words, self.view, self.moment.viewpoint
        if len(view.winners) == view.sides:
            return words("relative.draw")
        if len(view.winners) > 1:
            names = words.listing(side_name(words, view, n, viewpoint) for n in view.winners)
            return words("relative.shared", names=names)
        key = "result.deal" if view.single_deal else "result.game"
        return side_did(words, view, view.winners[0], key, viewpoint)

    def how_scored(self) -> str:
        game = self.words(f"relative.final.{self.view.game}")
        return self.words("relative.final.single-deal") if self.view.single_deal else game

    def left_with(self, side: int) -> str:
        words, view = self.words, self.view
        if view.single_deal:
            return words.count(view.tricks[side], "trick")
        figures = ", ".join(words.count(amount, noun) for noun, amount in view.standing[side])
        return words("relative.left", figures=figures) if self.variant.counts_down else figures

    def house_rules(self) -> list[str]:
        return [" · ".join(told)] if (told := self.reminders()) else []

    def class_news(self) -> str:
        return "" if self.moment.ended else " ".join(self.news())

    def class_tips(self) -> list[str]:
        return list(filter(None, [self.question()])) if self.moment.is_players_turn else []

    def class_scoring(self) -> list[str]:
        return self.scoring()

    def who_wins(self, step_id: str) -> RelativeStep | None:
        """A lone card is no question, nor is a trick in which a card counts as another."""
        trick = cast(RelativeTrick, self.moment.trick)
        is_plain = all(step.counts_as == step.play.cards for step in trick.steps)
        if not is_plain or sum(bool(play.cards) for play in trick.plays) < 2:
            return None
        step = {"id": step_id, "kind": "relative", "game": trick.game, "trick": str(trick)}
        chosen = {"chosen": "".join(trick.chosen)} if trick.chosen else {}
        return RelativeStep.model_validate(step | chosen)

    def _unseen(self, story: Sequence[Sequence[object]]) -> Iterator[Event]:
        """Yields the events not yet told.

        A finished trick's were told while it lay on the table.
        """
        for events in story:
            yield from _parted(events)[1] if finished_trick(events) else cast(list[Event], events)


def _parted(events: Sequence[object]) -> tuple[Sequence[Event], Sequence[Event]]:
    """Parts a move's events into those of its own deal and those of the next."""
    own = cast(Sequence[Event], events)
    end = own.index(DealEnded()) if DealEnded() in own else len(own)
    return own[:end], own[end:]
