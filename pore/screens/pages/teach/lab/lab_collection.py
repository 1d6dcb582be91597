"""Collecting tricks from the lab into a puzzle set."""

from pore.classroom.lab import Draft
from pore.classroom.lab_set import LAB_SET_KEY, LabSet, clean_title
from pore.content.links import puzzle_params
from pore.content.set_links import MOST_TRICKS, trick_entry
from pore.content.steps import WinnerStep
from pore.screens.exercises.exercise import house_rule_tags
from pore.screens.kit.actions import Action, OpenDialog
from pore.screens.kit.blocks import Button, Field, Group, Text, group
from pore.screens.kit.effects import Effects, Notice, Save
from pore.screens.kit.start_links import present_link
from pore.screens.visit import Dialog, Visit

from ..plans.detours import detour_params


class Collect(Action):
    pass


class Uncollect(Action):
    entry: str


class NameCollection(Action):
    text: str = ""


class DownloadCollection(Action):
    pass


CollectionAction = Collect | Uncollect | NameCollection | DownloadCollection


def _collected(visit: Visit) -> LabSet:
    return visit.store.read(LAB_SET_KEY, LabSet) or LabSet()


def collection_buttons(visit: Visit, draft: Draft) -> list[Button]:
    words, tricks = visit.words, _collected(visit).tricks
    is_in = draft.puzzle is not None and trick_entry(draft.puzzle) in tricks
    add = Button(
        words("lab.set.added" if is_in else "lab.set.add"),
        Collect(),
        icon="right" if is_in else "new",
        disabled=is_in or draft.puzzle is None,
    )
    show = Button(words("lab.set.open", count=len(tricks)), OpenDialog("collection"), icon="star")
    return [add, show]


def act(visit: Visit, draft: Draft, action: CollectionAction) -> Effects:
    words, collected = visit.words, _collected(visit)
    title, tricks = collected.title, collected.tricks
    match action:
        case Collect() if draft.puzzle and (entry := trick_entry(draft.puzzle)) not in tricks:
            if len(tricks) == MOST_TRICKS:
                return [Notice("tip", (words("lab.set.full", count=MOST_TRICKS),))]
            tricks = (*tricks, entry)
        case Uncollect(entry):
            tricks = tuple(each for each in tricks if each != entry)
        case NameCollection(text):
            title = clean_title(text)
        case DownloadCollection() if tricks:
            text = collected.as_yaml(untitled=words("lab.set.untitled"))
            return [Save(f"{collected.id}.yaml", text.encode())]
    visit.store.write(LAB_SET_KEY, LabSet(title=title, tricks=tricks))
    return ()


def dialog(visit: Visit) -> Dialog:
    words, collected = visit.words, _collected(visit)
    title = collected.title or words("lab.set.untitled")
    if not collected.tricks:
        return Dialog(title, Text(words("lab.set.empty")))
    params = collected.params | detour_params(visit)
    present, share = present_link(visit, **params), visit.link("teach", view="share", **params)
    name = words("lab.set.name")
    body = group(
        "fields",
        group("teach-rows single", (_row(visit, puzzle) for puzzle in collected.puzzles)),
        Field(
            name,
            NameCollection(),
            words("lab.set.rename"),
            collected.title,
            name,
            is_setting=True,
        ),
        group(
            "tags",
            Button(words("share.present"), href=present, style="primary", icon="teach"),
            Button(words("share.tool"), href=share, icon="qr"),
            Button(words("lab.set.download"), DownloadCollection(), icon="download"),
        ),
        Text(words("lab.set.about"), "small"),
    )
    return Dialog(title, body)


def _row(visit: Visit, puzzle: WinnerStep) -> Group:
    words = visit.words
    cards = " ".join(
        "+".join(card.symbol for card in play.cards) + "!" * play.barks for play in puzzle.trick
    )
    rules = (Text(tag.text, "small") for tag in house_rule_tags(words, puzzle))
    lab = visit.link("teach", view="lab", **puzzle_params(puzzle), **detour_params(visit))
    remove = Uncollect(trick_entry(puzzle))
    return group(
        "teach-row",
        group("teach-name", Text(cards), rules),
        Button(words("plan.open"), href=lab, style="quiet"),
        Button(words("lab.remove"), remove, style="icon", icon="trash"),
        label=cards,
    )
