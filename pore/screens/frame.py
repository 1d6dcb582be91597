"""What surrounds every page: navigation, the ranking and the settings."""

from contextlib import suppress
from dataclasses import replace

from pore.language.words import LANGUAGES, words_in
from pore.training.settings import SETTINGS_KEY, Settings

from .blocks import Button, Group, Text, group
from .effects import Effects, Goto
from .ranking import ranking
from .visit import Address, Dialog, Visit

_TABS = ("learn", "puzzles", "table", "rules", "family", "teach")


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
    return group(
        "header",
        Button("Pore", href=visit.link(""), style="brand", icon="brand"),
        group("tabs", tabs, label=words("nav.pages")),
        Button(words("ranking.button"), ("open", "ranking"), style="quiet", icon="ranking"),
        Button(words_in(other)("language"), ("set", "language", other), style="quiet bare"),
        Button(words("settings.title"), ("open", "settings"), style="icon", icon="settings"),
    )


def change_setting(visit: Visit, name: str, value: str) -> Effects:
    with suppress(ValueError):  # Only an outdated page offers something impossible.
        wanted = Settings.model_validate(visit.settings.model_dump() | {name: value})
        visit.store.write(SETTINGS_KEY, wanted)
    if name != "language" or not visit.param("lang"):
        return ()
    # A language in the address would overrule the choice.
    params = {key: text for key, text in visit.address.params.items() if key != "lang"}
    here = replace(visit, address=Address(visit.address.page))
    return (Goto(here.link(visit.address.page, **params), replace=True),)


def _ranking(visit: Visit) -> Dialog:
    return Dialog(visit.words("ranking.title"), ranking(visit.words))


def _settings(visit: Visit) -> Dialog:
    words, settings = visit.words, visit.settings
    indices = (
        Button(
            words(f"settings.{style}"),
            ("set", "indices", style),
            style="segment",
            pressed=style == settings.indices,
        )
        for style in ("letters", "numbers")
    )
    badges = Button(
        words("settings.badges"),
        ("set", "badges", str(not settings.badges)),
        style="switch",
        pressed=settings.badges,
    )
    body = group(
        "fields",
        group(
            "field",
            Text(words("settings.indices"), "label"),
            group("segments", indices, label=words("settings.indices")),
            Text(words("settings.about-indices"), "small"),
        ),
        group("field", badges, Text(words("settings.about-badges"), "small")),
    )
    return Dialog(words("settings.title"), body)


DIALOGS = {"ranking": _ranking, "settings": _settings}
