"""The judge's reasons as sentences."""

from collections.abc import Container

from pore.engine.cards import Card
from pore.engine.duels import Duel, why_powerless
from pore.engine.ranking import CLASS_OF, POWER, CardClass
from pore.engine.rulebook import Rule
from pore.engine.trick import Step, Trick

from .words import Words


def tell_because(words: Words, duel: Duel) -> str:
    high, low = (duel.card, duel.target) if duel.wins else (duel.target, duel.card)
    return words.phrase(
        f"because.{duel.rule}",
        low=low,
        here="" if CLASS_OF[low] is CardClass.WORTHLESS else words.phrase("duel.here"),
        high_rank=high.rank,
        low_rank=low.rank,
        high_suit=high.suit,
        low_suit=low.suit,
    )


def tell_duel(words: Words, duel: Duel) -> str:
    key = "duel.wins" if duel.wins else "duel.loses"
    return words(key, card=duel.card, target=duel.target, because=tell_because(words, duel))


def tell_step(words: Words, trick: Trick, index: int) -> str:
    """Tells what became of one play when it was made."""
    step = trick.steps[index]
    if index == 0:
        idle_set = step.rule is Rule.WORTHLESS_SET and not trick.rules.worthless_sets_score
        return words("lead.idle-set" if idle_set else f"lead.{step.rule}", play=step.play)
    if len(step.duels) == 1:
        return tell_duel(words, step.duels[0])
    if step.takes_over:
        pairs = (words.phrase("duel.pair", card=d.card, target=d.target) for d in step.duels)
        return words("duel.set-wins", pairs=words.listing(pairs))
    return f"{words('duel.set-loses', play=step.play)} {tell_duel(words, _decisive(step))}"


def tell_outcome(words: Words, trick: Trick) -> str:
    if trick.winner is None:
        is_set = len(trick.plays[0].cards) > 1
        return words("outcome.void-set" if is_set else "outcome.void")
    key = "outcome.single" if trick.tricks == 1 else "outcome.set"
    sentence = words(key, play=trick.plays[trick.winner], count=trick.tricks)
    if trick.counters:
        sentence += " " + words("outcome.stake", count=trick.counters)
    return sentence


def tell_reason(words: Words, trick: Trick, about: Container[Rule] = ()) -> str:
    return " ".join(tell_step(words, trick, index) for index in telling_steps(trick, about))


def telling_steps(trick: Trick, about: Container[Rule]) -> list[int]:
    """Finds the step that best explains who won. A void trick has none.

    One that was decided by a rule in `about` is told too, even in a void trick.
    """
    answers = range(1, len(trick.steps))
    on_topic = [index for index in answers if _decisive(trick.steps[index]).rule in about]
    winners = [index for index in answers if trick.winner is not None and index >= trick.winner]
    both = [index for index in winners if index in on_topic]
    return [
        max(contests, key=lambda index: _surprise(trick.steps[index]))
        for contests in ([both] if both else [winners, on_topic])
        if contests
    ]


def tell_why_not(words: Words, trick: Trick, guess: int | None) -> str:
    """Tells why a guess at the winner is wrong. None stands for the guess "nobody"."""
    if guess is None:
        return _tell_why_not_void(words, trick)
    for index in range(guess, len(trick.steps)):  # It fails, or else a later play takes over.
        if trick.steps[index].takes_over == (index > guess):
            return tell_step(words, trick, index)
    lead = trick.plays[0]
    if len(lead.cards) > 1:
        return words("lead.idle-set", play=lead)
    because = words.phrase(f"because.{why_powerless(lead.cards[0])}", low=lead.cards[0])
    return words("not-so.worthless-lead", play=lead, because=because)


def _tell_why_not_void(words: Words, trick: Trick) -> str:
    if trick.seven_led:
        return words("not-so.seven-led")
    if trick.steps[trick.head].rule is Rule.WORTHLESS_SET:
        return words("not-so.worthless-set")
    # The weakest card that counts proves the point and gives away the least.
    counting = (card for play in trick.plays for card in play.cards if POWER[card])
    card = min(counting, key=POWER.__getitem__)
    return words(f"not-so.{CLASS_OF[card]}", card=card)


def _decisive(step: Step) -> Duel:
    return max((d for d in step.duels if d.wins == step.takes_over), key=_interest)


def _surprise(step: Step) -> float:
    """Scores how puzzling a step is. A set that fails is as puzzling as its best card."""
    wasted = (POWER[duel.card] for duel in step.duels if duel.wins and not step.takes_over)
    return max([_interest(_decisive(step)), *wasted])


def _interest(duel: Duel) -> float:
    """Scores how much the losing card looks as if it should have won."""
    loser: Card = duel.target if duel.wins else duel.card
    is_special = CLASS_OF[loser] in (CardClass.SEVEN, CardClass.FELLER)
    if duel.wins and duel.rule in (Rule.SEVEN_FELLER, Rule.KING_CHAIN, Rule.HIGHER_SEVEN):
        return len(POWER)
    return POWER[loser] + (0.5 if is_special else 0) + (0.25 if duel.wins else 0)
