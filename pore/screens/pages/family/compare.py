"""/family?view=compare: same cards, different game. The address holds the whole trick."""

from dataclasses import replace

from pore.engine.cards import Card, Suit
from pore.engine.notation import write_trick
from pore.engine.ranking import SUIT_ORDER
from pore.family.examples import examples
from pore.play.games import GAMES
from pore.screens.address import Address
from pore.screens.exercises.relatives import relative_trick
from pore.screens.kit.actions import Action, OpenDialog
from pore.screens.kit.blocks import Block, Button, Field, Group, Share, Text, group, note
from pore.screens.kit.controls import segments
from pore.screens.kit.effects import Effects, Goto, Notice
from pore.screens.kit.relative_cards import RelativePainter
from pore.screens.visit import Dialog, Page, Visit

from .parts import compare_link, page
from .trick_entry import (
    FEWEST_CARDS,
    MOST_CARDS,
    Picked,
    TapCard,
    UnusableError,
    after_tap,
    picked_in,
    picker,
    read_cards,
    with_suit,
)
from .verdicts import at_a_glance, verdict_dialog, verdict_tile


class TypeCards(Action):
    text: str = ""


class ChooseSuit(Action):
    suit: Suit
    is_second: bool = False


class PickAnew(Action):
    pass


class StopPicking(Action):
    pass


def _draw(visit: Visit) -> Block:
    words, picked = visit.words, picked_in(visit)
    typing = Field(
        words("family.compare.type"),
        TypeCards(),
        words("family.compare.judge"),
        value=write_trick(picked.cards),
        placeholder="7H JC 7S 9D",
    )
    controls = _picking(visit, picked) if picked.is_picking else _showing(visit, picked)
    return page(
        visit,
        "compare",
        words("family.compare.title"),
        note("tip", "", picked.trouble) if picked.trouble else None,
        group("kin-bench", group("kin-controls", controls, typing), _verdicts(visit, picked)),
        style="kin-picking" * picked.is_picking,
    )


def _showing(visit: Visit, picked: Picked) -> list[Block]:
    words, tricks = visit.words, [example.trick for example in examples()]
    place = tricks.index(picked.cards) if picked.cards in tricks else -1
    title = visit.say(examples()[place]) if place >= 0 else words("family.compare.own")
    steps = (
        Button(
            words(f"family.compare.{name}"),
            href=compare_link(visit, tricks[index % len(tricks)], picked.chosen),
            style="icon",
            icon=icon,
            keys=keys,
        )
        for name, index, icon, keys in (
            ("previous", max(place, 0) - 1, "back", ("ArrowLeft", "PageUp")),
            ("next", place + 1, "forward", ("ArrowRight", "PageDown")),
        )
    )
    caption = group("kin-caption", next(steps), Text(title, "kin-example"), next(steps))
    buttons = group(
        "kin-actions",
        Button(words("family.compare.pick"), PickAnew(), style="primary"),
        Button(words("family.compare.examples"), OpenDialog("kin-examples")),
        Button(words("family.compare.link"), OpenDialog("kin-link"), icon="link"),
    )
    table = group("kin-table", caption, _trick(visit, picked.cards))
    return [table, buttons, _suits(visit, picked)]


def _picking(visit: Visit, picked: Picked) -> list[Block]:
    words, cards = visit.words, picked.cards
    trick = _trick(visit, cards, MOST_CARDS)
    buttons = group(
        "kin-pick-actions",
        Button(
            words("family.compare.done"),
            StopPicking(),
            style="primary",
            disabled=len(cards) < FEWEST_CARDS,
        ),
        Button(words("family.compare.clear"), PickAnew(), disabled=not cards),
    )
    return [
        group("kin-table", trick, buttons),
        Text(words("family.compare.how"), "small"),
        picker(words, cards),
        _suits(visit, picked),
    ]


def _trick(visit: Visit, trick: tuple[Card, ...], size: int = 0) -> Group:
    """A tap takes a card back, to try another."""
    places = (*trick, *[None] * (size - len(trick)))
    return relative_trick(visit.words, places, action=lambda n: TapCard(trick[int(n)]))


def _suits(visit: Visit, picked: Picked) -> Group:
    def row(place: int, label: str) -> Group:
        names = {suit: suit.symbol for suit in SUIT_ORDER}
        suits = segments(label, names, picked.chosen[place], lambda s: ChooseSuit(s, bool(place)))
        return group("kin-chosen", Text(label, "label"), suits)

    labels = (visit.words(f"family.compare.{key}") for key in ("chosen", "second"))
    return group("kin-suits", (row(place, label) for place, label in enumerate(labels)))


def _verdicts(visit: Visit, picked: Picked) -> Group:
    words = visit.words
    if len(picked.cards) < FEWEST_CARDS:
        return group("kin-waiting", Text(words("family.compare.waiting"), "lead"))
    told = [each.verdict(words, picked.cards, picked.chosen) for each in GAMES.values()]
    tiles = (verdict_tile(visit, each, told[0]) for each in told)
    return group("kin-verdicts", at_a_glance(visit, told), tiles)


def _act(visit: Visit, action: Action) -> Effects:
    cards, chosen, is_picking, _ = picked_in(visit)
    match action:
        case TapCard(card):
            cards, is_picking = after_tap(cards, card), True
        case ChooseSuit(suit, is_second):
            chosen = with_suit(chosen, int(is_second), suit)
        case PickAnew():
            cards, is_picking = (), True
        case StopPicking():
            is_picking = False
        case TypeCards(text):
            try:
                cards, is_picking = read_cards(text), False
            except UnusableError as error:
                return (Notice("wrong", (error.tell(visit.words),)),)
        case _:
            return ()
    picking = {"pick": "1"} if is_picking or len(cards) < FEWEST_CARDS else {}
    # Back returns to the last trick that was shown, not to each tap since.
    is_same_visit = bool(visit.param("pick")) or isinstance(action, ChooseSuit)
    return (Goto(compare_link(visit, cards, chosen, **picking), replace=is_same_visit),)


def _why(visit: Visit) -> Dialog:
    picked, game = picked_in(visit), visit.subject
    if game not in GAMES or len(picked.cards) < FEWEST_CARDS:
        return _examples(visit)
    told = GAMES[game].verdict(visit.words, picked.cards, picked.chosen)
    return verdict_dialog(visit, told, picked.cards)


def _examples(visit: Visit) -> Dialog:
    painter, chosen = RelativePainter(visit.words), picked_in(visit).chosen
    tiles = (
        group(
            "tile",
            group("cover", painter.row(example.trick, "fanned")),
            group("tile-text", Text(visit.say(example), "tile-title")),
            href=compare_link(visit, example.trick, chosen),
        )
        for example in examples()
    )
    return Dialog(visit.words("family.compare.examples"), group("tiles kin-examples", tiles))


def _link(visit: Visit) -> Dialog:
    words, picked = visit.words, picked_in(visit)
    language = {"lang": visit.param("lang")}  # The link is for others, so it leaves the plan out.
    outsider = replace(visit, address=Address("family", language))
    href = compare_link(outsider, picked.cards, picked.chosen)
    share = Share(href, words("family.compare.copy"), words("family.compare.copied"))
    return Dialog(words("family.compare.link-title"), share)


PAGE = Page(_draw, _act, {"kin-why": _why, "kin-examples": _examples, "kin-link": _link})
