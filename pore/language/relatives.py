"""A relative's verdict as sentences."""

from functools import cache

from pore.engine.cards import Card, Rank, Suit
from pore.engine.plays import Play
from pore.engine.ranking import POWER, SEVENS
from pore.engine.trick import Trick
from pore.family.duels import Why
from pore.family.facts import games
from pore.family.judge import Turn, Verdict
from pore.family.rankings import Caveat, Ranking, rankings

from .words import Language, Words, capitalised

_BY_INTEREST = tuple(Why)[: tuple(Why).index(Why.OWN_TRICK)]


class PlainWords(Words):
    """Cards without Pore's names for them: outside Pore, J♣ is no Pystykorva."""

    def name(self, thing: Card | Play | Rank | Suit, form: str = "nom") -> str:
        if isinstance(thing, Card):
            return self._fill_card(self.catalogue["card.plain"], thing, form)
        return super().name(thing, form)

    def spoken(self, card: Card) -> str:
        return self._fill_card(self.catalogue["card.spoken"], card, "nom")


@cache
def _plain_in(language: Language) -> PlainWords:
    return PlainWords(language)


def plain(words: Words) -> Words:
    return _plain_in(words.language)


def inside(words: Words, game: str) -> str:
    return games()[game].inside.in_language(words.language)


def tell_outcome(words: Words, verdict: Verdict) -> str:
    words, where = plain(words), inside(words, verdict.game)
    if verdict.winner is None:
        return words(f"family.outcome.{verdict.outcome}", inside=where)
    return words("family.outcome.won", inside=where, card=verdict.cards[verdict.winner])


def tell_reason(words: Words, verdict: Verdict) -> str:
    """The one thing that best explains the outcome."""
    if verdict.winner is None:
        return _tell_obstacle(plain(words), verdict)
    contests = range(max(verdict.winner, 1), len(verdict.turns))
    return tell_turn(words, verdict, max(contests, key=lambda n: _interest(verdict.turns[n])))


def tell_verdict(words: Words, verdict: Verdict) -> str:
    return f"{tell_outcome(words, verdict)} {tell_reason(words, verdict)}"


def tell_turn(words: Words, verdict: Verdict, index: int) -> str:
    words, turn = plain(words), verdict.turns[index]
    if turn.target is None:
        return words("family.turn.leads", card=turn.card)
    if turn.why is Why.NOT_KNOWN:
        return words("family.turn.not-known", card=turn.card, target=turn.target)
    high, low = (turn.card, turn.target) if turn.takes_over else (turn.target, turn.card)
    because = words.phrase(
        f"family.because.{turn.why}",
        high=high,
        low=low,
        high_rank=high.rank,
        low_rank=low.rank,
        high_suit=high.suit,
        low_suit=low.suit,
        **_fellers(rankings()[verdict.game]),
    )
    fate = "passes" if turn.passes else "wins" if turn.takes_over else "loses"
    return words(f"family.turn.{fate}", card=turn.card, target=turn.target, because=because)


def tell_why_not(words: Words, verdict: Verdict, index: int) -> str:
    """Why the card at `index` is not known to win."""
    if verdict.turns:
        turn = verdict.turns[index]
        if not turn.takes_over and turn.why is not Why.NOT_KNOWN:
            return tell_turn(words, verdict, index)
        for later in range(index + 1, len(verdict.turns)):
            if verdict.turns[later].takes_over:
                return tell_turn(words, verdict, later)
    return tell_reason(words, verdict)


def tell_caveat(words: Words, caveat: Caveat) -> str:
    return f"{words(f'family.caveat.{caveat.kind}')}: {caveat.in_language(words.language)}"


def tell_rulings(words: Words, trick: Trick) -> list[str]:
    """Pore's counterpart of caveats: the rulings of ours on which the engine's verdict rests."""
    rulings = (rule for rule in trick.cited_rules if rule.is_ruling)
    return [f"{words('rules.ruling')}: {words(f'rule.{rule}.text')}" for rule in rulings]


def tell_led_seven(words: Words, ranking: Ranking) -> str:
    return plain(words)(f"family.led-seven.{ranking.led_seven}", **_fellers(ranking))


def tell_specialities(
    words: Words, ranking: Ranking, trick: tuple[Card, ...] | None = None
) -> list[str]:
    """The rules that the order alone does not show; given a trick, only those that touch it."""
    words, cards, told = plain(words), set(trick or ranking.pack.cards), []
    if ranking.needs_chosen_suit:
        told.append(words("family.special.no-other-card"))
        return told if trick else [*told, tell_led_seven(words, ranking)]
    rungs = ranking.rungs()
    ranked = {card for rung in rungs for card in rung.cards}
    if any(rung.are_equal and len(cards.intersection(rung.cards)) > 1 for rung in rungs):
        told.append(words(f"family.special.{ranking.of_equals}"))
    if ranking.must_beat:
        told.append(words("family.special.must-beat"))
    elif cards - ranked - {*SEVENS, *ranking.joker} and not (trick and cards & ranked):
        told.append(_tell_unranked(words, ranking))
    told += [words("family.special.joker", card=card) for card in ranking.joker if card in cards]
    if cards.intersection(SEVENS):
        told.append(tell_led_seven(words, ranking))
    return told


def _tell_unranked(words: Words, ranking: Ranking) -> str:
    upsets = [
        words.phrase("family.special.upset", low=low, high=high)
        for low, highs in ranking.upsets.items()
        for high in highs
    ]
    if not upsets:
        return words("family.special.lead-keeps")
    return words("family.special.lead-keeps-unless", upsets=words.listing(upsets))


def write_order(words: Words, ranking: Ranking, chosen: Suit | None, led: Suit) -> str:
    """The ranking on one line, as in J♣ > 8♠ > K♥ > nines."""
    terms = (
        words.phrase(f"family.plural.{rung.rank}")
        if rung.rank
        else "\xa0=\xa0".join(card.symbol for card in rung.cards)
        for rung in ranking.rungs(chosen, led)
    )
    return capitalised("\xa0> ".join(terms))


def _fellers(ranking: Ranking) -> dict[str, Card]:
    return dict(zip(("feller", "second"), ranking.fellers, strict=False))


def _tell_obstacle(words: Words, verdict: Verdict) -> str:
    ranking = rankings().get(verdict.game)
    return words(
        f"family.obstacle.{verdict.obstacle}",
        cards=Play(verdict.culprits),
        count=ranking.most_cards if ranking else 0,
    )


def _interest(turn: Turn) -> tuple[int, int, bool]:
    """A rare rule first, then the fall of the card that a Pore player would have backed."""
    rarity = -_BY_INTEREST.index(turn.why) if turn.why in _BY_INTEREST else -len(_BY_INTEREST)
    loser = turn.target if turn.takes_over and turn.target else turn.card
    return rarity, POWER.get(loser, 0), turn.takes_over
