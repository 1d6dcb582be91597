"""/table?view=position: setting up a position by picking cards."""

from dataclasses import replace
from random import Random
from typing import Literal

from pore.bots.steady import PRICE
from pore.engine.errors import RulesError
from pore.engine.rules import CHAIN_SEATS, HAND_SIZE, TABLES, Rules
from pore.play.games.description import LENGTHS
from pore.play.match import Match, Setup
from pore.play.position_draft import DISCARDS, DRAFT_KEY, FIGURES, STOCK, Draft, hand, won
from pore.play.table_choices import changed, choose, chosen_setup
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Group, Text, group, note
from pore.screens.kit.cards import Painter
from pore.screens.kit.controls import choice_field, segments
from pore.screens.kit.effects import Effects, Goto
from pore.screens.kit.names import seat_name, side_name
from pore.screens.visit import Page, Visit
from pore.training.lone_table import fresh_record

from . import keep_or_replace, pile_picking, playing, setup
from .parts import table_head, tool
from .pile_picking import PickPile, current_draft
from .setup_choices import ChooseSetup


class SetTable(Action):
    table: str


class GiveRole(Action):
    role: Literal["leader", "dealer"]
    seat: int


class SetLength(Action):
    length: str


class StepFigure(Action):
    name: str
    side: int
    step: Literal[-1, 1]


class FillHands(Action):
    pass


class ClearPosition(Action):
    pass


class Begin(Action):
    pass


def _rules(visit: Visit, draft: Draft) -> Rules:
    house = chosen_setup(visit.store).rules()
    chain = house.chain and TABLES[draft.table].seats == CHAIN_SEATS
    return replace(
        house, table=draft.table, chain=chain, counters=draft.length, single_deal=draft.single_deal
    )


def _fault(visit: Visit, draft: Draft) -> str:
    """Tells why the engine refuses the position, if it does."""
    words, rules = visit.words, _rules(visit, draft)
    try:
        draft.position().start(rules, 0)
    except RulesError as error:
        seat, side = error.values.get("seat"), error.values.get("side")
        name = seat_name(words, rules, seat, draft.viewpoint) if isinstance(seat, int) else ""
        name = side_name(words, rules, side, draft.viewpoint) if isinstance(side, int) else name
        return words(error.code.replace("position.", "position.fault."), name=name, **error.values)
    return ""


def _act(visit: Visit, action: Action) -> Effects:
    draft = current_draft(visit)
    sides = range(len(draft.tricks))
    match action:
        case SetTable(table) if table in TABLES:
            visit.store.write(DRAFT_KEY, draft.at_table(table))
            choose(visit.store, "table", table)
        case ChooseSetup(name, value):
            choose(visit.store, "table", draft.table)
            choose(visit.store, name, value)
        case GiveRole(role, seat):
            visit.store.write(DRAFT_KEY, changed(draft, **{role: seat}))
        case SetLength(length) if length in LENGTHS:
            rules = changed(Setup(), length=length).rules()
            draft = draft.lasting(rules.counters, single_deal=rules.single_deal)
            visit.store.write(DRAFT_KEY, draft)
        case StepFigure(name, side, step) if name in FIGURES and side in sides:
            visit.store.write(DRAFT_KEY, draft.stepped(name, side, step))
        case FillHands():
            visit.store.write(DRAFT_KEY, draft.filled(Random()))
        case ClearPosition():
            visit.store.write(DRAFT_KEY, Draft.empty(draft.table))
        case Begin() if not _fault(visit, draft):
            record = fresh_record(_rules(visit, draft), draft.position())
            playing.begin(
                visit, Match(line=record, bot=chosen_setup(visit.store).bot, seats=draft.seats)
            )
            return (Goto(visit.link("table")),)
    return pile_picking.act(visit, action)


def _draw(visit: Visit) -> Block:
    words, draft = visit.words, current_draft(visit)
    rules, fault = _rules(visit, draft), _fault(visit, draft)
    tables = {table: words(f"setup.table.{table}.name") for table in TABLES}
    said = note("tip", "", fault) if fault else note("right", "", _ready(visit, draft))
    cards = group(
        "mat position-piles",
        (_pile(visit, draft, hand(seat), HAND_SIZE) for seat in range(rules.seats)),
        (_pile(visit, draft, pile, len(draft.cards(pile)) + 1) for pile in (STOCK, DISCARDS)),
    )
    figures = group(
        "fields",
        _seat_field(visit, draft, "leader", draft.leader),
        _seat_field(visit, draft, "dealer", draft.dealing_seat),
        (_side(visit, draft, side) for side in range(rules.sides)),
        _length_field(visit, draft),
        setup.house_rules_tile(visit),
    )
    buttons = group(
        "buttons",
        tool(words("position.clear"), "trash", ClearPosition()),
        Button(words("position.fill"), FillHands(), disabled=all(map(draft.is_full, draft.hands))),
        Button(words("position.begin"), Begin(), style="primary", disabled=bool(fault)),
    )
    return group(
        "page position",
        table_head(visit, words("sandbox.position")),
        group(
            "fields",
            segments(words("setup.table.label"), tables, draft.table, SetTable),
            cards,
        ),
        figures,
        group(
            "position-foot",
            group("feedback", said),
            buttons,
        ),
    )


def _ready(visit: Visit, draft: Draft) -> str:
    """Says that the position is ready, and names any stand-in cards that the coach will count."""
    ready = visit.words("position.ready")
    if of_worth := " ".join(card.symbol for card in draft.stand_ins if PRICE[card]):
        return f"{ready} {visit.words('position.stand-ins', cards=of_worth)}"
    return ready


def _seat_field(
    visit: Visit, draft: Draft, role: Literal["leader", "dealer"], chosen: int
) -> Group:
    words, rules = visit.words, Rules(draft.table)
    names = {n: seat_name(words, rules, n, draft.viewpoint) for n in range(rules.seats)}
    return choice_field(words(f"position.{role}"), names, chosen, lambda seat: GiveRole(role, seat))


def _length_field(visit: Visit, draft: Draft) -> Group:
    words = visit.words
    names: dict[str, str] = {length: words(f"setup.length.{length}.name") for length in LENGTHS}
    games = {Setup(length=length).rules().counters: length for length in LENGTHS[1:]}
    chosen = "deal" if draft.single_deal else games.get(draft.length, "other")
    if chosen == "other":  # A record may have any number of counters.
        names[chosen] = words.count(draft.length, "counter")
    return choice_field(words("setup.length.label"), names, chosen, SetLength)


def _pile(visit: Visit, draft: Draft, pile: str, places: int) -> Group:
    cards, painter = draft.cards(pile), Painter(visit.words)
    slots = (group("slot", Text("", icon="new")) for _ in range(places - len(cards)))
    return group(
        f"position-pile position-{pile.partition('-')[0]}",
        Text(pile_picking.pile_name(visit, draft, pile), "order"),
        group("cards", map(painter.face, cards), slots),
        action=PickPile(pile),
    )


def _side(visit: Visit, draft: Draft, side: int) -> Group:
    words, cards = visit.words, " ".join(card.symbol for card in draft.cards(won(side)))
    name = side_name(words, Rules(draft.table), side, draft.viewpoint)
    named = Button(cards or words("position.name-won"), PickPile(won(side)), style="quiet")
    counts = (_stepper(visit, draft, count, side) for count in FIGURES)
    return group("position-side", Text(name, "side-name"), named, counts, label=name)


def _stepper(visit: Visit, draft: Draft, name: str, side: int) -> Group:
    words, value = visit.words, getattr(draft, name)[side]
    less, more = (
        Button(
            words(f"position.{name}.{icon}"),
            StepFigure(name, side, 1 if icon == "new" else -1),
            style="icon",
            icon=icon,
            disabled=value == limit,
        )
        for icon, limit in (("minus", 0), ("new", draft.most(name)))
    )
    number, noun = words.count(value, name.removesuffix("s")).split(maxsplit=1)
    figure = group("position-figure", Text(number, "label"), Text(noun, "small"))
    return group("position-stepper", less, figure, more)


PAGE = keep_or_replace.asking_before(Begin, Page(_draw, _act, {"pick": pile_picking.dialog}))
