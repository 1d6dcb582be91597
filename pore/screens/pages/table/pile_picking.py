"""One pile of a position is picked from the whole pack, in a dialog."""

from pore.engine.ranking import PACK
from pore.engine.rules import Rules
from pore.play.position_draft import CARDS, DRAFT_KEY, STOCK, Draft
from pore.play.tab_at_table import PICKING_KEY, Picking
from pore.play.table_choices import chosen_setup
from pore.screens.kit.actions import Action, CloseDialog
from pore.screens.kit.blocks import Button, Group, Text
from pore.screens.kit.card_picker import card_picker
from pore.screens.kit.cards import Painter
from pore.screens.kit.effects import CLOSE, Effects, Notice, Open
from pore.screens.kit.names import seat_name, side_name
from pore.screens.visit import Dialog, Visit


class PickPile(Action):
    pile: str


class PickCard(Action):
    pile: str
    card: str


def current_draft(visit: Visit) -> Draft:
    return visit.store.read(DRAFT_KEY, Draft) or Draft.empty(chosen_setup(visit.store).table)


def pile_name(visit: Visit, draft: Draft, pile: str) -> str:
    words, rules = visit.words, Rules(draft.table)
    kind, _, number = pile.partition("-")
    if kind == "hand":
        return seat_name(words, rules, int(number), draft.viewpoint)
    if kind == "won":
        return words("position.won-by", name=side_name(words, rules, int(number), draft.viewpoint))
    return words(f"position.{kind}")


def act(visit: Visit, action: Action) -> Effects:
    draft = current_draft(visit)
    match action:
        case PickPile(pile) if pile in draft.piles:
            visit.store.write(PICKING_KEY, Picking(pile=pile))
            return (Open("pick"),)
        case PickCard(pile, card) if pile in draft.piles and card in CARDS:
            if draft.is_full(pile) and draft.places.get(card) != pile:
                return (Notice("tip", (visit.words("position.full"),)),)
            visit.store.write(DRAFT_KEY, draft := draft.toggled(pile, card))
            return (CLOSE,) if draft.is_full(pile) else ()
    return ()


def dialog(visit: Visit) -> Dialog:
    words, draft = visit.words, current_draft(visit)
    picking = visit.store.read(PICKING_KEY, Picking)
    pile = picking.pile if picking and picking.pile in draft.piles else STOCK
    return Dialog.of(
        pile_name(visit, draft, pile),
        Text(words(f"position.about.{pile.partition('-')[0]}"), "small"),
        _pack(visit, draft, pile),
        Button(words("position.done"), CloseDialog(), style="primary"),
    )


def _pack(visit: Visit, draft: Draft, pile: str) -> Group:
    elsewhere = {
        card: visit.words.phrase(f"position.badge.{place.partition('-')[0]}")
        for card in PACK
        if (place := draft.places.get(str(card)))
    }
    return card_picker(
        Painter(visit.words),
        PACK,
        lambda card: PickCard(pile, str(card)),
        draft.cards(pile),
        elsewhere=elsewhere,
    )
