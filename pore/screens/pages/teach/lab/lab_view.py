"""The trick lab's controls."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from pore.classroom.lab import Draft
from pore.classroom.lab_hints import winning_cards
from pore.content.links import cards_for_link, puzzle_params
from pore.engine.cards import Card, Rank
from pore.engine.notation import write_trick
from pore.engine.ranking import PACK, SUIT_ORDER
from pore.engine.rulebook import HOUSE_RULES
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Field, Group, Share, Text, group, note
from pore.screens.kit.cards import Painter
from pore.screens.kit.controls import choice_field, switch
from pore.screens.kit.plan_links import place_in_plan
from pore.screens.kit.presenter_tools import notes_tool, ranking_tool
from pore.screens.kit.start_links import present_link
from pore.screens.visit import Visit
from pore.screens.ways_back import BACK_KEYS, FORWARD_KEYS

from ..plans.detours import detour_params, way_back
from . import lab_actions as do
from .lab_draft import draft_buttons
from .lab_verdict import lab_felt, lab_outcome, lab_reasons

_BY_RANK = [card for rank in Rank for suit in SUIT_ORDER if (card := Card(rank, suit)) in PACK]
_LONGEST_KEPT = 200  # of a broken link's trick, for mending in the field


def lab_page(visit: Visit, draft: Draft, trouble: str) -> Group:
    words = visit.words
    typed = visit.param("trick")[:_LONGEST_KEPT] if trouble else write_trick(draft.plays)
    switches = (
        switch(words(f"rule.{rule}.title"), do.LabSwitch(name), getattr(draft.house, name))
        for rule, name in HOUSE_RULES.items()
    )
    hands, sizes = ({n: str(n) for n in get_args(each)} for each in (do.Hands, do.Size))
    controls = group(
        "lab-controls",
        _picker(visit, draft),
        Field(words("lab.type"), do.LabType(), words("lab.judge"), typed, words("lab.example")),
        group(
            "lab-options",
            choice_field(words("lab.hands"), hands, draft.hands, do.LabHands),
            choice_field(words("lab.size"), sizes, draft.size, do.LabSize),
        ),
        group("lab-rules", switches, label=words("lab.house-rules")),
        _uses(visit, draft),
    )
    outcome = note("tip", "", trouble) if trouble else lab_outcome(words, draft)
    place, ways = place_in_plan(visit), list(_ways_out(visit))
    title = place.shown_title if place else words("teach.lab.title")
    return group(
        "lab",
        group("lab-head", Text(title, "title"), group("buttons", ways) if ways else None),
        group("keys-only", ranking_tool(visit)),
        lab_felt(words, draft),
        group("lab-tools", _tools(visit, draft)),
        group("feedback", outcome),
        group("lab-scroll", lab_reasons(words, draft), controls),
    )


def _ways_out(visit: Visit) -> Iterator[Button]:
    if back := way_back(visit):
        yield replace(back, style="primary", keys=BACK_KEYS + FORWARD_KEYS)
    elif place := place_in_plan(visit):
        yield replace(place.stop(place.at_stop - 1), style="icon", icon="back", keys=BACK_KEYS)
        yield replace(notes_tool(visit), style="icon")
        yield replace(place.stop(place.at_stop + 1), style="primary", keys=FORWARD_KEYS)


def _tools(visit: Visit, draft: Draft) -> Iterator[Button]:
    """They act on the chosen card, or else on the last one."""
    words, spot = visit.words, draft.current
    index, last = spot.play if spot else 0, len(draft.plays) - 1
    barks = bool(spot and draft.plays[index].barks)

    def tool(name: str, icon: str, action: Action, *, is_idle: bool = not spot) -> Button:
        style = "tool rapid" if name in ("earlier", "later") else "tool"
        return Button(words(f"lab.{name}"), action, "", style, icon, disabled=is_idle)

    yield tool("earlier", "back", do.LabMove(-1), is_idle=index == 0)
    yield tool("later", "forward", do.LabMove(1), is_idle=index >= last)
    yield replace(tool("bark", "brand", do.LabBark()), pressed=barks)
    yield tool("remove", "minus", do.LabRemove())
    yield tool("clear", "trash", do.LabClear())


def _picker(visit: Visit, draft: Draft) -> Group:
    words, painter, winners = visit.words, Painter(visit.words), winning_cards(draft)
    picks, used = [], set(draft.cards.values())
    for card in _BY_RANK:
        state = "used" if card in used else "would-win" if card in (winners or ()) else ""
        face = painter.face(card)
        picks.append(
            group(
                f"pick {state}",
                face,
                Text("", "pick-mark", icon="wins") if state == "would-win" else None,
                label=words.phrase(f"lab.{state}", name=face.name) if state else face.name,
                action=do.LabPick(card),
            )
        )
    replaced = draft.cards.get(draft.target)
    if winners is None:
        hint = words("lab.pick-instead" if replaced else "lab.pick")
    elif replaced:
        hint = words("lab.win-instead" if winners else "lab.none-instead", card=replaced)
    elif draft.size > 1:
        hint = words("lab.win-in-set" if winners else "lab.none-in-set")
    else:
        hint = words("lab.win-next" if winners else "lab.none-next")
    caption = Text(hint, "lab-hint", icon="wins" if winners else "")
    return group("lab-picker", caption, group("picks", picks, label=words("lab.pack")))


def _uses(visit: Visit, draft: Draft) -> Group:
    words, ways = visit.words, list[Block]()
    if puzzle := draft.puzzle:
        params = puzzle_params(puzzle) | detour_params(visit)
        share = visit.link("teach", view="share", **params)
        ways.append(
            Button(words("share.present"), href=present_link(visit, **params), icon="teach")
        )
        ways.append(Button(words("share.tool"), href=share, icon="qr"))
        if draft.size == 1:
            cards = cards_for_link(play.cards[0] for play in draft.plays)
            href = visit.link("family", view="compare", trick=cards)
            ways.append(Button(words("lab.compare"), href=href, icon="family"))
    link = visit.link("teach", view="lab", **replace(draft, chosen=None).params)
    copy = Share(link, words("share.copy"), words("share.copied")) if draft.plays else None
    return group("lab-uses", group("tags", draft_buttons(visit, draft.puzzle), ways), copy)
