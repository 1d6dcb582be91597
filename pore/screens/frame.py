"""What surrounds every page: navigation, the ranking and the settings."""

from contextlib import suppress
from dataclasses import replace

from pore.language.words import LANGUAGES, words_in
from pore.storage.settings import AIDS, GUEST_KEY, SETTINGS_KEY, Settings
from pore.storage.store import DEVICE_KEY, Flag

from .address import Address
from .kit.actions import Action, ChangeSetting, CloseDialog, OpenDialog
from .kit.aid import aid_of
from .kit.blocks import Button, Group, Text, group
from .kit.controls import choice_field, explained, switch
from .kit.effects import CLOSE, Effects, Goto
from .kit.glossary import glossary_dialog
from .kit.ranking import ranking
from .visit import Dialog, Visit
from .ways_back import way_back_bar

_TABS = ("learn", "puzzles", "table", "rules", "family", "teach")


class SwitchGuest(Action, name="guest"):
    is_on: bool


def header(visit: Visit) -> Group:
    words = visit.words
    other = next(language for language in LANGUAGES if language != words.language)
    tabs = (
        Button(
            words(f"nav.{page}"),
            href=visit.link(page),
            style="tab",
            icon=page,
            pressed=page == visit.address.page,
        )
        for page in _TABS
    )
    brand = "brand beside-guest" if visit.is_guest else "brand"
    return group(
        "header",
        Button("Pore", href=visit.link(""), style=brand, icon="brand"),
        Button(words("nav.pages"), OpenDialog("menu"), style="bare menu-button", icon="menu"),
        Button(words("guest.badge"), OpenDialog("guest"), style="guest")
        if visit.is_guest
        else None,
        group("tabs", tabs, label=words("nav.pages")),
        Button(
            words("nav.progress"),
            href=visit.link("progress"),
            style="icon wide-only",
            icon="progress",
        ),
        Button(words("ranking.button"), OpenDialog("ranking"), style="quiet", icon="ranking"),
        Button(words_in(other)("language"), ChangeSetting("language", other), style="quiet bare"),
        Button(words("settings.title"), OpenDialog("settings"), style="icon", icon="settings"),
        way_back_bar(visit),
    )


def change_setting(visit: Visit, change: ChangeSetting) -> Effects:
    with suppress(ValueError):  # Only an outdated page offers something impossible.
        fields = visit.settings.model_dump() | {change.name: change.value}
        wanted = Settings.model_validate(fields)
        visit.store.write(SETTINGS_KEY, wanted)
    if change.name != "language" or not visit.param("lang"):
        return ()
    # A language in the address would overrule the choice.
    params = {key: text for key, text in visit.address.params.items() if key != "lang"}
    here = replace(visit, address=Address(visit.address.page))
    return (Goto(here.link(visit.address.page, **params), replace=True),)


def _menu(visit: Visit) -> Dialog:
    """Makes the menu that stands in for the tabs on a screen that is too short for them."""
    words, here = visit.words, visit.address.page
    home = Button(words("nav.home"), href=visit.link(""), icon="brand")
    pages = (
        Button(words(f"nav.{page}"), href=visit.link(page), icon=page, pressed=page == here)
        for page in (*_TABS, "progress")
    )
    return Dialog(words("nav.pages"), group("page-menu", home, pages))


def _ranking(visit: Visit) -> Dialog:
    return Dialog(visit.words("ranking.title"), ranking(visit.words))


def _settings(visit: Visit) -> Dialog:
    words, settings = visit.words, visit.settings
    indices = choice_field(
        words("settings.indices"),
        {style: words(f"settings.{style}") for style in ("letters", "numbers")},
        settings.indices_in(words.language),
        lambda style: ChangeSetting("indices", style),
        Text(words("settings.about-indices"), "small"),
    )
    switches = (
        explained(
            switch(words(f"settings.{name}"), ChangeSetting(name, not on), on),
            words(f"settings.about-{name}"),
        )
        for name, on in settings.model_dump(include={"four_colours", "french_suits"}).items()
    )
    return Dialog.of(
        words("settings.title"),
        _aid_field(visit),
        indices,
        switches,
        guest_switch(visit),
        Button(words("progress.see"), href=visit.link("progress"), icon="progress"),
        Text(words("rules.finnish"), "small"),
    )


def _aid_field(visit: Visit) -> Group:
    words, chosen = visit.words, visit.settings.aid
    now = words("aid.now", aid=words(f"aid.{aid_of(visit)}").lower())
    about = f"{now} {words('aid.about')}" if chosen == "auto" else words("aid.about")
    return choice_field(
        words("aid.title"),
        {aid: words(f"aid.{aid}") for aid in ("auto", *AIDS)},
        chosen,
        lambda aid: ChangeSetting("aid", aid),
        Text(about, "small"),
        style="two-by-two",
    )


def guest_switch(visit: Visit) -> Group:
    words, is_on = visit.words, visit.is_guest
    action = OpenDialog("guest") if is_on else SwitchGuest(True)
    return explained(switch(words("guest.switch"), action, is_on), words("guest.about"))


def become_guest(visit: Visit) -> None:
    """Hides all that is stored but the language and the device's facts, as storage.js does."""
    if visit.is_guest:
        return
    store, language = visit.store, visit.settings.language
    store.learn(dict.fromkeys(store.entries.keys() - {DEVICE_KEY}))
    store.take_writes()  # Whatever was meant for the owner's storage can wait for the owner.
    store.troubles.clear()
    store.write(GUEST_KEY, Flag())
    if language:
        store.write(SETTINGS_KEY, Settings(language=language))


def switch_guest(visit: Visit, *, is_on: bool) -> Effects:
    if is_on:
        become_guest(visit)
        return (CLOSE,)
    visit.store.remove(GUEST_KEY)
    return (CLOSE, Goto(visit.link("")))


def _guest(visit: Visit) -> Dialog:
    words = visit.words
    return Dialog.of(
        words("guest.switch"),
        Text(words("guest.leaving")),
        Button(words("guest.stay"), CloseDialog(), style="primary"),
        Button(words("keeping.export"), href=visit.link("progress") + "#keeping", icon="download"),
        Button(words("guest.leave"), SwitchGuest(False), style="danger", icon="trash"),
    )


DIALOGS = {
    "menu": _menu,
    "ranking": _ranking,
    "settings": _settings,
    "guest": _guest,
    "new-words": glossary_dialog,
}
