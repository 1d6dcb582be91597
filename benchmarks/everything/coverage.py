"""Which kinds of action a run must carry out."""

from pore.screens.kit.actions import _KINDS, Fullscreen, SkipBeat
from pore.screens.pages import PAGES, page_named

# The browser carries these out by itself.
NEVER_SENT = {Fullscreen.NAME, SkipBeat.NAME}
# These hold only what their subclasses share.
_SHARED = {"on-turn", "item-action", "pad-action", "pile-action", "step-action"}
# The actions of these modules and packages need rooms, or a server that phones can reach.
_ON_SERVERS_ONLY = (
    "pore.screens.kit.claims",
    "pore.screens.kit.phone_access",
    "pore.screens.pages.join",
    "pore.screens.pages.progress.other_device",
    "pore.screens.pages.table.with_people",
    "pore.screens.pages.teach.class_opening",
    "pore.screens.pages.teach.live",
    "pore.screens.pages.teach.pupils.share",
)


def make_actions_known() -> None:
    for page in PAGES:
        page_named(page)


def actions_to_time(*, is_server: bool) -> set[str]:
    make_actions_known()
    wanted = {
        name
        for name, kind in _KINDS.items()
        if kind.__module__.startswith("pore.")
        and (is_server or not kind.__module__.startswith(_ON_SERVERS_ONLY))
    }
    return wanted - NEVER_SENT - _SHARED
