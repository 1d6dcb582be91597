"""A question on a rule of procedure. The engine plays a game, and the answer is what it did."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import Literal

from pydantic import Field

from pore.engine.cards import ALL_CARDS, Card
from pore.engine.events import DealWon, Drew, Reshuffled, TrickEnded
from pore.engine.game import Game, new_game
from pore.engine.plays import Play
from pore.engine.ranking import PACK, PORE, WORTHLESS
from pore.engine.rulebook import Rule
from pore.engine.rules import FULL_COUNTERS, TABLES, TRICKS_TO_WIN, Rules
from pore.engine.shuffling import shuffled
from pore.language.words import Words

from ..question import Choice, Place, symbols
from .base import BaseStep, Done

MOST_VARIANTS = 1_000_000
_SEATS = ("you", "left", "opposite", "right")  # clockwise


@dataclass(frozen=True)
class _Case:
    right: str | int | Card
    options: tuple[str | int | Card, ...]  # A word is a key of the catalogues' `procedure.answer`.
    numbers: Mapping[str, int] = field(default_factory=dict)  # for the prompt
    names: Mapping[str, str] = field(default_factory=dict)  # likewise; keys of `procedure.name`
    cards: tuple[tuple[str, Card], ...] = ()  # each with the seat that played it, if any


def _moves(rules: Rules, seed: int) -> Iterator[Game]:
    """Yields the game after each move of single cards without barks, game after game."""
    for number in count():
        game = new_game(rules, seed + number * MOST_VARIANTS)
        while game.to_move is not None:
            yield (game := game.play(game.hands[game.to_move][0]))


def _after(event: type, rules: Rules, seed: int) -> Game:
    return next(g for g in _moves(rules, seed) if any(isinstance(e, event) for e in g.events))


def _ended(game: Game) -> TrickEnded:
    return next(event for event in game.events if isinstance(event, TrickEnded))


def _trick(game: Game) -> tuple[tuple[str, Card], ...]:
    ended = _ended(game)
    plays = zip(ended.order, ended.trick.plays, strict=True)
    return tuple((_SEATS[seat], play.cards[0]) for seat, play in plays)


def _who(right: int, given: int) -> _Case:
    return _Case(_SEATS[right], _SEATS, names={"who": _SEATS[given]})


def _pack(seed: int) -> _Case:
    cards = shuffled(ALL_CARDS, seed, 0, 0)
    left_out = next(card for card in cards if card not in PACK)
    shown = [card for card in cards if card in PACK][:3]
    shown.insert(seed % 4, left_out)
    return _Case(left_out, tuple(shown), cards=tuple(("", card) for card in shown))


def _clockwise(seed: int) -> _Case:
    order = _ended(_after(TrickEnded, Rules(), seed)).order
    return _who(order[-1], order[0])


def _dealing(seed: int) -> _Case:
    return _who(_after(DealWon, Rules(), seed).dealer, new_game(Rules(), seed).dealer)


def _who_leads(seed: int) -> _Case:
    game = new_game(Rules(), seed)
    return _who(game.leader, game.dealer)


def _keep_and_draw(seed: int) -> _Case:
    game = _after(TrickEnded, Rules(), seed)
    trick, kept = _trick(game), [card for cards in game.won for card in cards]
    return _Case(kept[0] if kept else "none", (*(card for _, card in trick), "none"), cards=trick)


def _draw_order(seed: int) -> _Case:
    game = _after(TrickEnded, Rules(), seed)
    drew = [event.seat for event in game.events if isinstance(event, Drew)]
    place = {"place": ("first", "second")[seed % 2]}
    return _Case(_SEATS[drew[seed % 2]], _SEATS, names=place, cards=_trick(game))


def _reshuffle(seed: int) -> _Case:
    game = _after(Reshuffled, Rules(), seed)
    new = next(len(event.cards) for event in game.events if isinstance(event, Reshuffled))
    won = sum(map(len, game.won))
    return _Case(new, tuple(sorted({0, won, new, new + won})), {"discards": new, "won": won})


def _five_tricks(seed: int) -> _Case:
    ours, theirs = seed % TRICKS_TO_WIN, seed // TRICKS_TO_WIN % TRICKS_TO_WIN
    needed = TRICKS_TO_WIN - ours
    return _Case(needed, tuple(range(max(1, needed - 2), needed + 2)), _score(ours, theirs))


def _score(ours: int, theirs: int) -> dict[str, int]:
    return {"ours": ours, "theirs": theirs}


def _put_away(seed: int) -> _Case:
    before = 3 + seed % (FULL_COUNTERS - 3)
    game = _after(DealWon, Rules("two", counters=before), seed)
    tricks = _ended(game).tricks
    numbers = {"before": before, **_score(max(tricks), min(tricks))}
    return _Case(min(game.counters), (before - 2, before - 1, before + 1, before + 2), numbers)


def _sudden_end(seed: int) -> _Case:
    before = 1 + seed % 2
    hands = ((PORE, *WORTHLESS[:2]), WORTHLESS[2:5])
    game = replace(new_game(Rules("two", counters=before), seed), hands=hands, leader=0)
    game = game.play(Play((PORE,), barks=True)).play(hands[1][0])
    right = "goes-on" if game.winner is None else "game-over"
    return _Case(right, ("game-over", "after-deal", "goes-on"), {"before": before})


def _short_games(seed: int) -> _Case:
    game = _after(DealWon, Rules("two", single_deal=True), seed)
    tricks = _ended(game).tricks
    options = (1, 2, TRICKS_TO_WIN, FULL_COUNTERS)
    return _Case(max(game.score or ()), options, _score(max(tricks), min(tricks)))


def _tables(seed: int) -> _Case:
    table = list(TABLES)[seed % len(TABLES)]
    return _Case(Rules(table).sides, (2, 3, 4), names={"table": table})


def _seating(seed: int) -> _Case:
    rules, seat = Rules(), seed % len(_SEATS)
    others = rules.clockwise_from(seat)[1:]
    return _who(next(n for n in others if rules.side_of(n) == rules.side_of(seat)), seat)


CASES: dict[str, Callable[[int], _Case]] = {
    Rule.PACK: _pack,
    Rule.CLOCKWISE: _clockwise,
    Rule.DEALING: _dealing,
    Rule.WHO_LEADS: _who_leads,
    Rule.KEEP_AND_DRAW: _keep_and_draw,
    Rule.RESHUFFLE: _reshuffle,
    Rule.DRAW_ORDER: _draw_order,
    Rule.FIVE_TRICKS: _five_tricks,
    Rule.PUT_AWAY: _put_away,
    Rule.SUDDEN_END: _sudden_end,
    Rule.SHORT_GAMES: _short_games,
    Rule.TABLES: _tables,
    Rule.SEATING: _seating,
}


class ProcedureStep(BaseStep):
    kind: Literal["procedure"]
    ask: Literal[*map(str, CASES)]  # type: ignore[valid-type]
    variant: int = Field(0, ge=0, lt=MOST_VARIANTS)  # fixes the cards, seats and numbers

    @cached_property
    def case(self) -> _Case:
        return CASES[self.ask](self.variant)

    def choices(self, done: Done) -> Done:
        return () if done else tuple(map(str, self.case.options))

    def solutions(self, done: Done) -> Done:
        return () if done else (str(self.case.right),)

    def rule_against(self, done: Done, wrong: str) -> Rule:
        return Rule(self.ask)

    def own_prompt(self, words: Words) -> str:
        names = {key: words.phrase(f"procedure.name.{n}") for key, n in self.case.names.items()}
        return words(f"procedure.ask.{self.ask}", **names, **self.case.numbers)

    def places(self, words: Words, done: Done) -> tuple[Place, ...]:
        return tuple(
            Place(
                words(f"procedure.seat.{seat}") if seat else "",
                (card,),
                choice=str(card) if card in self.case.options else "",
            )
            for seat, card in self.case.cards
        )

    def choice(self, words: Words, done: Done, answer: str, is_right: bool) -> Choice:
        match next(option for option in self.case.options if str(option) == answer):
            case Card() as card:
                label = symbols([card])
            case int():
                label = answer
            case _:
                label = words(f"procedure.answer.{answer}")
        reason = f"rule.{self.ask}.text" if is_right else f"procedure.hint.{self.ask}"
        return Choice(answer, label, is_right, words(reason))
