"""/table?view=position: setting up a position by picking cards."""

from random import Random

from pore.engine.position import PositionError
from pore.engine.rules import CHAIN_SEATS, HAND_SIZE, TABLES, Rules
from pore.training.draft import DRAFT_KEY, MOST, STOCK, Draft, hand, won
from pore.training.match import Match
from pore.training.records import GameRecord

from ...blocks import Action, Block, Button, Group, Text, group, note
from ...cards import Painter
from ...effects import Effects, Goto
from ...names import seat_name, side_name
from ...visit import Page, Visit
from . import picker, playing, setup
from .parts import back, segments, tool
from .picker import current_draft
from .state import changed, chosen_setup, current_match, fresh_seed


def _rules(visit: Visit, draft: Draft) -> Rules:
    house = chosen_setup(visit).rules()
    chain = house.chain and TABLES[draft.table].seats == CHAIN_SEATS
    return Rules(draft.table, chain, house.worthless_sets_score, house.last_seat_barks)


def _fault(visit: Visit, draft: Draft) -> str:
    """Why the engine refuses the position; empty if it does not."""
    words, rules = visit.words, _rules(visit, draft)
    try:
        draft.position().start(rules, 0)
    except PositionError as error:
        seat, side = error.details.get("seat"), error.details.get("side")
        name = seat_name(words, rules, seat) if isinstance(seat, int) else ""
        name = side_name(words, rules, side) if isinstance(side, int) else name
        return words(f"position.fault.{error.fault}", name=name, **error.details)
    return ""


def _act(visit: Visit, action: Action) -> Effects:
    draft = current_draft(visit)
    sides = [str(side) for side in range(len(draft.tricks))]
    match action:
        case ("table", table) if table in TABLES:
            visit.store.write(DRAFT_KEY, draft.at_table(table))
            setup.choose(visit, "table", table)
        case ("choose", name, value):
            setup.choose(visit, "table", draft.table)
            setup.choose(visit, name, value)
        case ("leader", seat):
            visit.store.write(DRAFT_KEY, changed(draft, leader=seat))
        case ("count", name, side, "-1" | "1" as step) if name in MOST and side in sides:
            visit.store.write(DRAFT_KEY, draft.stepped(name, int(side), int(step)))
        case ("fill",):
            visit.store.write(DRAFT_KEY, draft.filled(Random()))
        case ("clear",):
            visit.store.write(DRAFT_KEY, Draft.empty(draft.table))
        case ("begin",) if not _fault(visit, draft):
            record = GameRecord(_rules(visit, draft), fresh_seed(), position=draft.position())
            playing.begin(visit, Match(line=record, bot=chosen_setup(visit).bot))
            return (Goto(visit.link("table")),)
    return picker.act(visit, action)


def _draw(visit: Visit) -> Block:
    words, draft = visit.words, current_draft(visit)
    rules, fault, match = _rules(visit, draft), _fault(visit, draft), current_match(visit)
    tables = {table: words(f"setup.table.{table}.name") for table in TABLES}
    seats = {str(seat): seat_name(words, rules, seat) for seat in range(rules.seats)}
    replaces = words("record.replaces") if match and not match.is_over else ""
    said = (
        note("tip", "", fault)
        if fault
        else note("right", "", f"{words('position.ready')} {replaces}")
    )
    cards = group(
        "mat position-piles",
        (_pile(visit, draft, hand(seat), HAND_SIZE) for seat in range(rules.seats)),
        _pile(visit, draft, STOCK, len(draft.cards(STOCK)) + 1),
    )
    label = words("position.leader")
    leader = segments(label, seats, str(draft.leader), lambda seat: ("leader", seat))
    figures = group(
        "fields",
        group("field", Text(label, "label"), leader),
        (_side(visit, draft, side) for side in range(rules.sides)),
        setup.house_rules_tile(visit),
    )
    buttons = group(
        "buttons",
        tool(words("position.clear"), "trash", ("clear",)),
        Button(words("position.fill"), ("fill",), disabled=all(map(draft.is_full, draft.hands))),
        Button(words("position.begin"), ("begin",), style="primary", disabled=bool(fault)),
    )
    return group(
        "page position",
        group(
            "table-head", back(visit, visit.link("table")), Text(words("sandbox.position"), "title")
        ),
        group(
            "fields",
            segments(words("setup.table.label"), tables, draft.table, lambda t: ("table", t)),
            cards,
        ),
        figures,
        group(
            "position-foot",
            group("feedback", said),
            buttons,
        ),
    )


def _pile(visit: Visit, draft: Draft, pile: str, places: int) -> Group:
    cards, painter = draft.cards(pile), Painter(visit.words)
    slots = (group("slot", Text("", icon="new")) for _ in range(places - len(cards)))
    return group(
        f"position-pile position-{pile.partition('-')[0]}",
        Text(picker.pile_name(visit, draft, pile), "order"),
        group("cards", map(painter.face, cards), slots),
        action=("pick", pile),
    )


def _side(visit: Visit, draft: Draft, side: int) -> Group:
    words, cards = visit.words, " ".join(card.symbol for card in draft.cards(won(side)))
    name = side_name(words, Rules(draft.table), side)
    named = Button(cards or words("position.name-won"), ("pick", won(side)), style="quiet")
    counts = (_stepper(visit, draft, count, side) for count in MOST)
    return group("position-side", Text(name, "side-name"), named, counts, label=name)


def _stepper(visit: Visit, draft: Draft, name: str, side: int) -> Group:
    words, value = visit.words, getattr(draft, name)[side]
    less, more = (
        Button(
            words(f"position.{name}.{icon}"),
            ("count", name, str(side), step),
            style="icon",
            icon=icon,
            disabled=value == limit,
        )
        for icon, step, limit in (("minus", "-1", 0), ("new", "1", MOST[name]))
    )
    number, noun = words.count(value, name.removesuffix("s")).split(maxsplit=1)
    figure = group("position-figure", Text(number, "label"), Text(noun, "small"))
    return group("position-stepper", less, figure, more)


PAGE = Page(_draw, _act, {"pick": picker.dialog})
