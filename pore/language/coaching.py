"""The coach's facts as sentences."""

from pore.bots.coach import Grade, Option
from pore.bots.comparison import Comparison, Contrast, Point
from pore.bots.facts import Fact, Kind
from pore.bots.knowledge import Whereabouts, place_of
from pore.engine.cards import Card
from pore.engine.plays import Play
from pore.engine.view import View

from .words import Words

SENTENCES = 3
MOST_NAMED = 3  # more cards than this are counted instead

_ABOUT_PARTNER = (Kind.PARTNER_HAS, Kind.PARTNER_HEADS, Kind.OVERTAKES)
_MERITS = (Kind.NOTHING_LOST, Kind.KEEPS, Kind.KEEPS_SET, Kind.KEEPS_BARK, Kind.LEAVES_FOREST)
_FAULTS = (Kind.SPLITS, Kind.CHEAPER, Kind.SPENDS, Kind.WAITS, Kind.MISSES_TRICK)
BETTER = (Kind.BETTER, Kind.BETTER_BARK)
# Each of these facts says what is wrong. Without any, the better play has to be named.
EXPLAINS_A_MISTAKE = (
    *_FAULTS,
    *(Kind.MISSES_GAME, Kind.MISSES_GAME_BARK, Kind.MISSED_BARK, Kind.FATAL_BARK),
    *(Kind.DECLINES, Kind.OVERTAKES, Kind.GIVES_UP),
)
# When there is too much to say, these are left out first, in this order.
_ASIDES = (*_MERITS, Kind.SPLITS, Kind.SET, Kind.SILENT, Kind.GIVES_UP, Kind.WINS_DEAL, Kind.BARK)


def tell_option(words: Words, view: View, option: Option) -> str:
    """Gives the reason for or against a play, in a few short sentences."""
    return " ".join(tell_fact(words, view, option.play, fact) for fact in facts_to_tell(option))


def tell_grade(words: Words, option: Option) -> str:
    if option.thriftier:
        return words(
            "coach.waste.blunder" if option.grade is Grade.BLUNDER else "coach.waste.plain"
        )
    return words(f"coach.grade.{option.grade}")


def tell_comparison(words: Words, view: View, comparison: Comparison, *, is_past: bool) -> str:
    better, worse = comparison.better, comparison.worse
    key = "cards" if better.cards != worse.cards else "bark" if better.barks else "silence"
    verdict = words(
        f"coach.compare.{'was' if is_past else 'is'}.{key}",
        better=play_label(words, better),
        worse=play_label(words, worse),
    )
    clauses = [_tell_point(words, view, comparison, point) for point in comparison.points]
    if not clauses:
        return words("coach.compare.estimated", verdict=verdict)
    return f"{verdict}: {words.phrase('coach.compare.and').join(clauses)}."


def _tell_point(words: Words, view: View, comparison: Comparison, point: Point) -> str:
    key = f"coach.contrast.{point.contrast}"
    if point.contrast in (Contrast.WINS_GAME, Contrast.LOSES_GAME):
        key += ".deal" if view.rules.single_deal else ".game"
    elif point.contrast is Contrast.PARTNER_HEADS:
        key += ".hand" if view.other_hand else ".partner"
    elif point.contrast is Contrast.KEEPS_WINNER:
        # The wording "a later one" makes sense only after a trick has been mentioned.
        follows = comparison.points[0].contrast in (Contrast.BOTH_LOSE, Contrast.NEITHER_TAKES)
        key += ".one" if follows else ".trick"
    counts = dict(zip(("count", "other"), point.counts, strict=False))
    return words.phrase(
        _agreeing(words, key, counts.get("count", 0)),
        better=play_label(words, Play(comparison.better.cards)),
        worse=play_label(words, Play(comparison.worse.cards)),
        cards=Play(point.cards),
        **counts,
    )


def play_label(words: Words, play: Play) -> str:
    """Writes the play in symbols, so that a set reads as one thing in the sentence."""
    cards = "+".join(card.symbol for card in play.cards)
    return words.phrase("strategy.with-bark", cards=cards) if play.barks else cards


def facts_to_tell(option: Option) -> list[Fact]:
    # Praise would blur why a play is wrong, and blame would blur why it is the best.
    unsaid = {Grade.BEST: _FAULTS, Grade.CLOSE: (Kind.SPENDS, Kind.WAITS)}.get(
        option.grade, _MERITS
    )
    facts = _shortened([fact for fact in option.facts if fact.kind not in (*unsaid, *BETTER)])
    is_explained = any(fact.kind in EXPLAINS_A_MISTAKE for fact in facts)
    if is_explained or option.grade in (Grade.BEST, Grade.CLOSE):
        return facts
    return _shortened([*facts, *(fact for fact in option.facts if fact.kind in BETTER)])


def _shortened(facts: list[Fact]) -> list[Fact]:
    for kind in _ASIDES:
        if len(facts) > SENTENCES:
            facts = [fact for fact in facts if fact.kind is not kind]
    return facts


def tell_fact(words: Words, view: View, play: Play, fact: Fact) -> str:
    key, number = f"coach.fact.{fact.kind}", len(fact.cards) or fact.count
    values: dict[str, object] = {"cards": Play(fact.cards), "count": fact.count}
    if fact.target:
        is_set = len(play.cards) > 1
        values["card"] = fact.target
        values["target"] = words.phrase("coach.card" if is_set else "coach.it", card=fact.target)
    if fact.kind in _ABOUT_PARTNER:
        key += ".hand" if view.other_hand else ".partner"
    elif fact.kind in (Kind.MISSES_GAME, Kind.MISSES_GAME_BARK):
        key += ".deal" if view.rules.single_deal else ".game"
    elif fact.kind is Kind.BEATERS_OUT and number > MOST_NAMED:
        return words(f"{key}.counted", number=number, **values)
    elif fact.kind is Kind.BEATERS_GONE:
        if number >= MOST_NAMED:
            return words(f"{key}.counted", **values)
        values["where"] = _tell_places(words, view, fact.cards)
    return words(_agreeing(words, key, number), **values)


def _tell_places(words: Words, view: View, cards: tuple[Card, ...]) -> str:
    places: dict[Whereabouts, Play] = {}
    for place in Whereabouts:
        if there := tuple(card for card in cards if place_of(view, card) is place):
            places[place] = Play(there)
    clauses = [
        words.phrase(_agreeing(words, f"coach.place.{place}", len(there.cards)), cards=there)
        for place, there in places.items()
    ]
    return words.listing(clauses)


def _agreeing(words: Words, key: str, number: int) -> str:
    """Gives the key of the singular or plural wording, where the two differ."""
    return key if key in words.catalogue else f"{key}.{'one' if number == 1 else 'many'}"
