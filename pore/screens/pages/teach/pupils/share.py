"""/teach?view=share: a QR code and a link, by which pupils get the same cards on their phones."""

from dataclasses import dataclass, replace
from urllib.parse import urlencode

from pore.classroom.demonstration import FIRST_SEED
from pore.classroom.teachers_tab import NETWORK_KEY, Network
from pore.content.set_links import packed
from pore.engine.errors import PoreError
from pore.play.records import record_params
from pore.screens.kit.actions import Action, OpenDialog
from pore.screens.kit.blocks import Block, Button, Group, Share, Text, group, note
from pore.screens.kit.controls import segments
from pore.screens.kit.departures import Depart, as_detour, back_button, is_at
from pore.screens.kit.effects import CLOSE, Effects
from pore.screens.kit.phone_access import (
    DIALOGS,
    let_in_button,
    no_phones,
    shut_out_button,
)
from pore.screens.kit.plan_links import place_in_plan, way_out
from pore.screens.kit.qr import DENSE_LINK, LONGEST_LINK, qr_code
from pore.screens.kit.server_address import (
    chosen_address,
    classroom_url,
    is_unpublished,
    network_addresses,
)
from pore.screens.visit import Dialog, Page, Visit

from ..class_opening import open_button
from ..presenter.links import presenting_in_plan
from ..projector import broken_link, projector, title_card
from ..subjects import Subject, subject_of

# ?open= shares a page of the app instead of a task.
_PAGES: dict[str, tuple[str, dict[str, str]]] = {
    "table": ("table", {}),
    "checkup": ("puzzles", {"mode": "checkup"}),
    "family": ("family", {}),
    "rankings": ("family", {"view": "rankings"}),
    "compare": ("family", {"view": "compare"}),
}
_COMPARED = ("trick", "chosen", "in")
_CLASS_SEED = FIRST_SEED + 1  # The class has just seen every card of the first deal.
_READABLE_LINK = 80  # A longer one is not for copying from the wall.


class ChooseAddress(Action, name="address"):
    address: str


@dataclass(frozen=True)
class _Offer:
    title: str
    about: str
    page: str
    params: dict[str, str] | None  # It is None if a link cannot carry the task.
    here: Button  # It opens the same thing on the teacher's screen.


def _offer(visit: Visit) -> _Offer:
    words = visit.words
    if (name := visit.param("open")) in _PAGES:
        page, params = _PAGES[name]
        if name == "compare":
            params = params | {key: visit.param(key) for key in _COMPARED if visit.param(key)}
        here = _opening_here(visit, page, visit.link(page, **params))
        return _Offer(words(f"share.{name}"), words(f"share.about-{name}"), page, params, here)
    subject = subject_of(visit)
    here = _presenting(visit, subject)
    if subject.game:
        params = {"view": "present", **record_params(subject.game)}
        return _Offer(subject.title, words("share.about-game"), "teach", params, here)
    offer = _Offer(subject.title, words("share.about-task"), "teach", None, here)
    if subject.own is None:
        return replace(offer, params={"view": "task", **subject.params})
    content = packed(subject.own, words.language)
    return replace(offer, params={"view": "task", "content": content}) if content else offer


def _presenting(visit: Visit, subject: Subject) -> Button:
    """A code that was shown in the middle of a presentation leads back to the same slide."""
    label, back = visit.words("share.present"), back_button(visit)
    link = presenting_in_plan(visit, subject.params)
    if place_in_plan(visit):
        return link.button(label)
    return back if back and back.href == link.to else as_detour(visit, link).button(label)


def _opening_here(visit: Visit, page: str, href: str) -> Button:
    """A slide's code leads back to the slide, and a plan has a slide in place of the table."""
    words, place = visit.words, place_in_plan(visit)
    if page == "family" and (back := back_button(visit)):
        return back
    if place is None:
        return Depart(href).button(words("share.open-here"))
    if page == "table":
        deal = presenting_in_plan(visit, {"demo": str(_CLASS_SEED), "room": "1"})
        return deal.button(words("room.title"))
    # On that page the clicker still moves through the plan.
    lent = Depart(href, back=place.link, label="plan.return", onward=place.onward.href)
    return lent.button(words("share.open-here"))


def _draw(visit: Visit) -> Block:
    words, place = visit.words, place_in_plan(visit)
    try:
        offer = _offer(visit)
    except PoreError as error:
        return broken_link(visit, error)
    back, forward = Button(words("back"), href=way_out(visit)), offer.here
    here = None
    is_plans_page = place is not None and offer.page != "teach"
    if not is_plans_page and (detour := back_button(visit)):
        back = replace(detour, label=back.label)
    title, home = Text(offer.title, "title"), classroom_url(visit)
    is_step = place and is_at(visit, place.link)
    if place and is_step:
        back = replace(place.backward, label=back.label)
        # Without phones, the lesson goes on with the same tricks on the projector.
        if home or offer.page != "teach":
            forward, here = place.onward, offer.here
    elif place and visit.param("stop"):
        back, forward, here = replace(back, href=place.link), place.onward, offer.here
    elif place:
        back = replace(offer.here, label=back.label)
    if place and is_step and home is None:
        body = _without_phones(visit, place.title, offer, here)
    elif offer.params is None or home is None:
        instead = group("tags", here) if here else None
        body = group("share-help", title, _obstacles(visit, offer), instead)
    else:
        query = urlencode({**offer.params, "lang": words.language}, safe="!")
        body = _invitation(visit, offer, f"{home}{offer.page}?{query}", here)
    timing = Text(place.timing, "small") if place else None
    is_work = offer.page != "family" and "game" not in (offer.params or {})
    live = open_button(visit, style="projector-tool") if is_work else None
    return projector(visit, "sharing", body, head=timing, tools=live, back=back, forward=forward)


def _without_phones(visit: Visit, title: str, offer: _Offer, here: Button | None) -> Group:
    """Draws what to do without phones. The class is looking, so the setup is behind a button."""
    words = visit.words
    return title_card(
        visit,
        title,
        Text(words("share.in-groups" if offer.page == "table" else "share.on-paper"), "lead"),
        group("tags", here, let_in_button(visit)),
    )


def _invitation(visit: Visit, offer: _Offer, link: str, here: Button | None) -> Group:
    words, fits = visit.words, len(link) <= LONGEST_LINK
    is_direct = classroom_url(visit) != visit.base_url
    other = Button(words("share.other-address"), OpenDialog("addresses"))
    text = group(
        "share-text",
        Text(offer.title, "title"),
        Text(words("share.scan") if fits else words("share.no-code"), "share-call"),
        Text(offer.about),
        Text(link, "share-address") if len(link) <= _READABLE_LINK else None,
        Share(link, words("share.copy"), words("share.copied")),
        Text(words("share.dense"), "small") if fits and len(link) > DENSE_LINK else None,
        Text(words("share.same-network"), "small") if is_direct else None,
        Text(words("share.unpublished"), "small") if is_unpublished(visit) else None,
        group(
            "tags",
            here,
            other if is_direct and len(network_addresses(visit)) > 1 else None,
            shut_out_button(visit),
        ),
    )
    return group("invitation", qr_code(link, words("share.code")) if fits else None, text)


def _obstacles(visit: Visit, offer: _Offer) -> list[Block]:
    words = visit.words
    instead = Text(words("share.without-phones"))
    if offer.params is not None:
        return [*no_phones(visit), instead]
    let_in = group("tags", let_in_button(visit, "large-file"))
    return [note("tip", words("share.too-long")), let_in, instead]


def _addresses_dialog(visit: Visit) -> Dialog:
    words, chosen = visit.words, chosen_address(visit)
    names = {address: address for address in network_addresses(visit)}
    choice = segments("", names, chosen, ChooseAddress, "stacked")
    return Dialog.of(words("share.other-address"), Text(words("share.about-addresses")), choice)


def _act(visit: Visit, action: Action) -> Effects:
    match action:
        case ChooseAddress(address) if address in network_addresses(visit):
            visit.store.write(NETWORK_KEY, Network(address=address))
    return [CLOSE]


PAGE = Page(_draw, _act, {**DIALOGS, "addresses": _addresses_dialog})
