"""Pore's description."""

from collections.abc import Sequence
from itertools import groupby

from pore.bots import LEVELS
from pore.content.fields import HouseRules
from pore.engine.calls import parse_move
from pore.engine.errors import IllegalMoveError, RulesError
from pore.engine.game import Game, new_game
from pore.engine.plays import Play
from pore.engine.position import Position
from pore.engine.ranking import TRICK_CARDS, TRUMPS
from pore.engine.rulebook import Rule
from pore.engine.rules import TABLES, Rules
from pore.engine.trick import judge
from pore.family.judge import Outcome, outside_pores_pack
from pore.family.rankings import Chosen, Rung
from pore.language import relatives, verdicts
from pore.language.words import Words

from ..record_error import RecordError, quoted
from . import pore_notation
from .description import (
    LENGTHS,
    Description,
    Ladder,
    SetupChoice,
    ToldVerdict,
    WayIn,
    Wishes,
    named_choice,
)
from .relative import told_refusal, told_verdict


class PoreDescription(Description[Rules]):
    id = Rules.game
    notation = pore_notation
    levels = tuple(LEVELS)
    has_coach = has_positions = has_house_rules = True
    needs_introduction = False

    def rules(self, wishes: Wishes) -> Rules:
        return wishes.rules()

    def choices(self, words: Words, wishes: Wishes) -> list[SetupChoice]:
        rules = wishes.rules()
        about_table = words(f"setup.table.{rules.table}.about")
        about_length = words(f"setup.length.{wishes.length}.about", count=rules.counters)
        return [
            named_choice(words, "table", tuple(TABLES), rules.table, about_table),
            named_choice(words, "length", LENGTHS, wishes.length, about_length),
            named_choice(words, "bot", self.levels, wishes.bot),
        ]

    def listed_as(self, rules: Rules) -> str:
        return rules.table

    def start(self, rules: Rules, seed: int, position: Position | None) -> Game:
        if position is None:
            return new_game(rules, seed)
        try:
            return position.start(rules, seed)
        except RulesError as error:
            raise RecordError(error.code, move=None, line=None, **error.values) from error
        except IllegalMoveError as error:
            raise RecordError("position.pack") from error

    def replayed(self, game: Game, move: str) -> Game:
        return game.play(move)

    def refusal(self, game: Game, move: str, number: int, error: IllegalMoveError) -> RecordError:
        play = parse_move(move)
        text = quoted(str(play))
        if rule := error.rule:
            return RecordError(
                "rule", move=number, text=text, rule=lambda w: w(f"rule.{rule}.text")
            )
        hand = game.view(game.to_move or 0).hand
        if set(play.cards) <= set(hand):
            return RecordError("card-twice", move=number, text=text)
        held = " ".join(card.symbol for card in hand)
        return RecordError("not-in-hand", move=number, text=text, hand=held)

    def standing(self, game: Game) -> tuple[int, ...]:
        return game.counters

    def ways_in(self) -> list[WayIn]:
        return [WayIn("play", "table"), WayIn("learn", "learn"), WayIn("rules", "rules")]

    def ladders(self, words: Words) -> list[Ladder]:
        by_rank = groupby(TRICK_CARDS, key=lambda card: card.rank)
        lower = (Rung(tuple(cards), rank=rank) for rank, cards in by_rank)
        return [Ladder((*(Rung((card,)) for card in TRUMPS), *lower))]

    def further_rules(self, words: Words) -> list[str]:
        rules = (Rule.VOID_TRICK, Rule.SEVEN_LED, Rule.SEVEN_NOT_LED)
        return [words(f"rule.{rule}.text") for rule in rules]

    def verdict(
        self, words: Words, plays: Sequence[Play], chosen: Chosen, house: HouseRules
    ) -> ToldVerdict:
        if unplayable := outside_pores_pack(plays):
            return told_verdict(words, unplayable)
        try:
            trick = judge(plays, **house.model_dump())
        except IllegalMoveError as error:
            reason = words(f"refused.{error.rule}") if error.rule else error.tell(words)
            return told_refusal(words, self.id, reason)
        except RulesError as error:  # The king chain needs four hands.
            return told_refusal(words, self.id, error.tell(words))
        summary = verdicts.tell_outcome(words, trick)
        return ToldVerdict(
            self.id,
            Outcome.VOID if trick.winner is None else Outcome.WON,
            None if trick.winner is None else Play(plays[trick.winner].cards),
            summary,
            verdicts.tell_reason(words, trick) or summary,
            [verdicts.tell_step(words, trick, index) for index in range(len(plays))],
            [(words("rules.ruling"), ruling) for ruling in relatives.tell_rulings(words, trick)],
        )
