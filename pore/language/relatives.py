"""A relative's verdict as sentences."""

from collections.abc import Container, Iterator, Sequence
from functools import cache

from pore.engine.cards import Card, Rank, Suit
from pore.engine.plays import Play
from pore.engine.ranking import POWER, SEVENS, SUIT_ORDER
from pore.engine.trick import Trick as PoreTrick
from pore.family.duels import Why
from pore.family.facts import GameFacts, games
from pore.family.judge import Verdict
from pore.family.rankings import Caveat, Chosen, LedSeven, Ranking
from pore.family.tricks import JudgedPlay, RelativeDuel, RelativeTrick
from pore.family.variants import VARIANTS

from .words import Words, capitalised

_BY_INTEREST = tuple(Why)[: tuple(Why).index(Why.OWN_TRICK)]


class PlainWords(Words):
    """Speaks of cards without Pore's names for them, since elsewhere J♣ is no Pystykorva."""

    def name(self, thing: Card | Play | Rank | Suit, form: str = "nom") -> str:
        if isinstance(thing, Card):
            return self._fill_card(self.catalogue["card.plain"], thing, form)
        return super().name(thing, form)

    def spoken(self, card: Card) -> str:
        return self._fill_card(self.catalogue["card.spoken"], card, "nom")


_plain_in = cache(PlainWords)


def plain(words: Words) -> Words:
    return _plain_in(words.language)


def inside(words: Words, game: str) -> str:
    return games()[game].inside.in_language(words.language)


def tell_outcome(words: Words, verdict: Verdict) -> str:
    words, where, trick = plain(words), inside(words, verdict.game), verdict.trick
    if trick is None:
        return words(f"family.outcome.{verdict.outcome}", inside=where)
    key = "family.outcome.won" if trick.tricks == 1 else "family.outcome.won-set"
    told = words(key, inside=where, card=trick.plays[trick.head], count=trick.tricks)
    if stake := verdict.stake:
        told += " " + words(
            "family.outcome.stake", card=trick.plays[stake.play], count=stake.points
        )
    return told


def tell_reason(words: Words, verdict: Verdict) -> str:
    return tell_why(words, verdict.trick) if verdict.trick else _tell_obstacle(words, verdict)


def tell_why(words: Words, trick: RelativeTrick, own: Container[int] = ()) -> str:
    """Explains who heads the trick. `own` holds the indices of the reader's plays."""
    if len(trick.plays) > 1 and not any(play.cards for play in trick.plays[1:]):
        return plain(words)("family.turn.all-passed", target=trick.plays[0])
    return tell_step(words, trick, _telling_step(trick, own))


def _telling_step(trick: RelativeTrick, own: Container[int] = ()) -> int:
    """Finds the step that best explains who heads the trick, or why the reader does not."""
    steps = range(1, len(trick.steps))
    downfalls = {
        _downfall(trick, n) for n in range(len(trick.steps)) if n in own and _had_hopes(trick, n)
    }
    contests = [n for n in steps if trick.steps[n].duels and (n >= trick.head or n in downfalls)]

    def interest(index: int) -> tuple[int, bool, tuple[int, ...], bool]:
        duel = _telling_duel(trick.steps[index])
        loser = duel.target if duel.wins else duel.card
        return _rarity(duel.why), index in downfalls, _promise(trick, loser), duel.wins

    return max(contests, key=interest, default=len(trick.steps) - 1)


def _downfall(trick: RelativeTrick, index: int) -> int | None:
    """Finds the step at which a play fails, or at which a later play takes over from it."""
    later = range(index, len(trick.steps))
    return next((n for n in later if trick.steps[n].takes_over == (n > index)), None)


def _had_hopes(trick: RelativeTrick, index: int) -> bool:
    """Tells whether the play might have won. A card that was thrown away needs no explaining."""
    step, places = trick.steps[index], trick.contest.places
    return step.takes_over or any(c in places or c.suit in trick.chosen for c in step.counts_as)


def _promise(trick: RelativeTrick, card: Card) -> tuple[int, ...]:
    """Scores how nearly `card` won. With no chosen suit, its power in Pore is the score."""
    if not trick.chosen:
        return (POWER.get(card, 0),)
    if place := trick.contest.places.get(card):
        return 2, -place[0]
    is_of_a_live_suit = card.suit in (*trick.chosen, trick.contest.lead.suit)
    return int(is_of_a_live_suit), -tuple(Rank).index(card.rank)


def tell_verdict(words: Words, verdict: Verdict) -> str:
    """Tells the outcome and its reason, in one sentence if both are about the winning card."""
    trick = verdict.trick
    if trick and trick.tricks == 1 and _telling_step(trick) == trick.head:
        words, step = plain(words), trick.steps[trick.head]
        if len(step.duels) == 1 and step.play.cards == step.counts_as and not verdict.stake:
            return words(
                "family.outcome.won-because",
                inside=inside(words, verdict.game),
                card=step.play,
                target=step.duels[0].target,
                because=_because(words, trick, step.duels[0]),
            )
    return f"{tell_outcome(words, verdict)} {tell_reason(words, verdict)}"


def tell_step(words: Words, trick: RelativeTrick, index: int) -> str:
    """Tells what became of one play."""
    words, step = plain(words), trick.steps[index]
    cards, target = step.play.cards, trick.plays[trick.upto(index).head]
    if not cards:
        return words("family.turn.passed", target=target)
    told = [
        words("family.turn.counts-as", card=card, target=best)
        for card, best in zip(cards, step.counts_as, strict=True)
        if card != best
    ]
    if not index:
        key = "family.turn.leads-set" if len(cards) > 1 else "family.turn.leads"
        return " ".join([words(key, card=step.play), *told])
    if len(cards) > 1:
        key = "family.turn.set-wins" if step.takes_over else "family.turn.set-loses"
        told.append(words(key, card=step.play, target=target))
    return " ".join([*told, _tell_duel(words, trick, _telling_duel(step))])


def tell_why_not(words: Words, verdict: Verdict, index: int) -> str:
    """Tells why the play at `index` does not win."""
    if (trick := verdict.trick) and (step := _downfall(trick, index)) is not None:
        return tell_step(words, trick, step)
    return tell_reason(words, verdict)


def _because(words: Words, trick: RelativeTrick, duel: RelativeDuel) -> str:
    high, low = (duel.card, duel.target) if duel.wins else (duel.target, duel.card)
    return words.phrase(
        f"family.because.{duel.why}",
        high=high,
        low=low,
        high_rank=high.rank,
        low_rank=low.rank,
        high_suit=high.suit,
        low_suit=low.suit,
        least=trick.contest.least_to_take(duel.target),
        **_fellers(trick.ranking),
    )


def _tell_duel(words: Words, trick: RelativeTrick, duel: RelativeDuel) -> str:
    because = _because(words, trick, duel)
    fate = "wins" if duel.wins else "passes" if trick.ranking.must_beat else "loses"
    return words(f"family.turn.{fate}", card=duel.card, target=duel.target, because=because)


def tell_caveat(words: Words, caveat: Caveat) -> str:
    return f"{words(f'family.caveat.{caveat.kind}')}: {caveat.in_language(words.language)}"


def tell_rulings(words: Words, trick: PoreTrick) -> list[str]:
    """Tells which rulings of ours the verdict rests on, as caveats do for a relative."""
    rulings = (rule for rule in trick.cited_rules if rule.is_ruling)
    return [f"{words('rules.ruling')}: {words(f'rule.{rule}.text')}" for rule in rulings]


def tell_led_seven(words: Words, ranking: Ranking) -> str:
    key: str = ranking.led_seven
    if ranking.second_feller_at_once:
        key = "contested-at-once"
    elif ranking.led_seven is LedSeven.CONTESTED and not ranking.fellers:
        key = "higher-seven"
    elif ranking.chosen_suits > 1:
        key = "chosen-unbeatable"
    return plain(words)(f"family.led-seven.{key}", **_fellers(ranking))


def tell_specialities(
    words: Words, ranking: Ranking, plays: Sequence[Play] = (), chosen: Chosen = ()
) -> list[str]:
    """Tells the rules that the order does not show, or only those that touch `plays`."""
    words, told = plain(words), []
    cards = {card for play in plays for card in play.cards} or set(ranking.pack.cards)
    if ranking.chosen_suits == 1:
        told.append(words("family.special.no-other-card"))
        return told if plays else [*told, tell_led_seven(words, ranking)]
    rungs = ranking.rungs(chosen or SUIT_ORDER[: ranking.chosen_suits])
    ranked = {card for rung in rungs for card in rung.cards}
    if any(rung.are_equal and len(cards.intersection(rung.cards)) > 1 for rung in rungs):
        told.append(words(f"family.special.{ranking.of_equals}"))
    if ranking.must_beat:
        told.append(words("family.special.must-beat"))
    elif ranking.chosen_suits:
        told += _tell_off_the_ladder(words, ranking, cards - ranked, chosen or SUIT_ORDER)
    elif cards - ranked - {*SEVENS, *ranking.joker} and not (plays and cards & ranked):
        told.append(_tell_unranked(words, ranking))
    told += [words("family.special.joker", card=card) for card in ranking.joker if card in cards]
    if any(card.rank is Rank.SEVEN and card.suit in (chosen or SUIT_ORDER) for card in cards):
        told.append(tell_led_seven(words, ranking))
    if ranking.largest_set > 1 and not (plays and len(plays[0].cards) == 1):
        told.append(words("family.special.sets", count=ranking.largest_set))
    return told


def _tell_off_the_ladder(
    words: Words, ranking: Ranking, cards: set[Card], chosen: Chosen
) -> Iterator[str]:
    if any(card.rank in ranking.free_cards and card.suit in chosen for card in cards):
        yield words("family.special.free-cards", least=ranking.falls_to["free"])
    if any(card.rank in ranking.falls_to for card in cards):
        takers = (
            words.phrase("family.special.taker", high=Rank(rank), least=least)
            for rank, least in ranking.falls_to.items()
            if rank != "free"
        )
        yield words("family.special.least", takers=words.listing(takers))
    if len({card.suit for card in cards}) < len(cards):
        yield words(f"family.special.plain-{ranking.plain_suits}")


def _tell_unranked(words: Words, ranking: Ranking) -> str:
    upsets = [
        words.phrase("family.special.upset", low=low, high=high)
        for low, highs in ranking.upsets.items()
        for high in highs
    ]
    if not upsets:
        return words("family.special.lead-keeps")
    return words("family.special.lead-keeps-unless", upsets=words.listing(upsets))


def write_order(words: Words, ranking: Ranking, chosen: Chosen, led: Suit) -> str:
    """Writes the ranking on one line, as in J♣ > 8♠ > K♥ > nines."""
    terms = (
        words.phrase(f"family.plural.{rung.rank}")
        if rung.rank and not chosen
        else "\xa0=\xa0".join(card.symbol for card in rung.cards)
        for rung in ranking.rungs(chosen, led)
    )
    return capitalised("\xa0> ".join(terms))


def _fellers(ranking: Ranking) -> dict[str, Card]:
    return dict(zip(("feller", "second"), ranking.fellers, strict=False))


def _tell_obstacle(words: Words, verdict: Verdict) -> str:
    seats = max(VARIANTS[verdict.game].tables) if verdict.game in VARIANTS else 0
    key = f"family.obstacle.{verdict.obstacle}"
    return plain(words)(key, cards=Play(verdict.culprits), count=seats)


def _telling_duel(step: JudgedPlay) -> RelativeDuel:
    """Finds the duel that best explains the play. If a set fails, it is a duel that is lost."""
    return max((d for d in step.duels if d.wins == step.takes_over), key=lambda d: _rarity(d.why))


def _rarity(why: Why) -> int:
    return -_BY_INTEREST.index(why) if why in _BY_INTEREST else -len(_BY_INTEREST)


def tell_mentions(words: Words, game: GameFacts) -> str:
    """Tells when the game is heard of in history."""
    told = [
        f"**{record.when.in_language(words.language)}** {record.in_language(words.language)}"
        for record in game.records
    ]
    if game.first_record is None:
        told.insert(0, words.phrase("family.timeline.not-known"))
    return " · ".join(told)
