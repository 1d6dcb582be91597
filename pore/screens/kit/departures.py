"""Some links do more than lead somewhere: they leave a way back, or begin a presentation anew."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any
from urllib.parse import parse_qsl, urlsplit

from pydantic import StringConstraints

from pore.storage import way_back as stack
from pore.storage.way_back import Beginning, Label, WayBack

from ..visit import Visit
from .actions import Action
from .blocks import Button
from .effects import Effects, Goto

OwnLink = Annotated[str, StringConstraints(pattern=r"^(\./.*)?$")]


class Depart(Action):
    to: OwnLink
    begins: Beginning | None = None
    back: OwnLink = ""
    label: Label = "lab.return"
    onward: OwnLink = ""

    def button(self, label: str, **looks: Any) -> Button:
        """Makes a button that is also a plain link, so that it can be copied or opened in a tab."""
        return Button(label, self, self.to, **looks)


def depart(visit: Visit, link: Depart) -> Effects:
    if link.back:
        place = _place(*_page_and_params(link.to))
        way = WayBack(offered_at=place, href=link.back, label=link.label, onward=link.onward)
        stack.push(visit.store, way)
    if link.begins:
        stack.ask_to_begin(visit.store, link.to, link.begins)
    return [Goto(link.to)]


def presenting(visit: Visit, /, **params: str) -> Depart:
    return Depart(visit.link("teach", view="present", **params), "afresh")


def as_detour(visit: Visit, link: Depart, back: str = "", label: Label = "lab.return") -> Depart:
    """Makes a link a detour. A detour from a detour returns to where the first one began."""
    if way := way_back(visit):
        back, label = way.href, way.label
    return replace(link, back=back, label=label)


def way_back(visit: Visit) -> WayBack | None:
    return stack.offered_at(visit.store, _place(visit.address.page, visit.address.params))


def back_button(visit: Visit) -> Button | None:
    way = way_back(visit)
    return Button(visit.words(way.label), href=in_this_language(visit, way.href)) if way else None


def end_finished_detours(visit: Visit) -> None:
    """A detour ends when the tab comes back to where it began, or moves to some other view."""
    here = _place(visit.address.page, visit.address.params)
    stack.pop_until(visit.store, lambda way: way.offered_at == here and not is_at(visit, way.href))


def is_at(visit: Visit, href: str) -> bool:
    page, params = _page_and_params(href)
    here = {name: value for name, value in visit.address.params.items() if name != "lang"}
    return (page, params) == (visit.address.page, here)


def in_this_language(visit: Visit, href: str) -> str:
    """The language may have been changed since the link was stored."""
    (page, params), anchor = _page_and_params(href), urlsplit(href).fragment
    link = visit.link(page, **params)
    return f"{link}#{anchor}" if anchor else link


def _page_and_params(href: str) -> tuple[str, dict[str, str]]:
    parts = urlsplit(href)
    params = {name: value for name, value in parse_qsl(parts.query) if name != "lang"}
    return parts.path.removeprefix("./"), params


def _place(page: str, params: Mapping[str, str]) -> str:
    if page != "teach":
        return page
    return f"teach {params.get('view', '')} {params.get('part', '')}".strip()
