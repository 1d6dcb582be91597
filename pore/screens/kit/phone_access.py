"""What keeps phones out, and how the teacher lets them in.

Any of these screens may be on a projector, so a command stays folded inside a dialog.
"""

from pore.screens.kit.actions import Action, OpenDialog
from pore.screens.kit.blocks import Block, Button, Group, Text, group, note
from pore.screens.kit.effects import CLOSE, Effects, Notice
from pore.screens.kit.server_address import (
    classroom_url,
    content_command,
    is_unpublished,
    listens_to_network,
    start_command,
)
from pore.screens.visit import Dialog, Visit

_OPEN_TO_NETWORK = " --host 0.0.0.0"


class LookAgain(Action):
    """Looks again for a network that phones can use."""


class SwitchPhones(Action):
    is_on: bool


def switch_phones(visit: Visit, *, is_on: bool) -> Effects:
    if obstacle := visit.phone_switch(is_on) if visit.phone_switch else "not-here":
        return [Notice("wrong", (visit.words(f"share.{obstacle}"),))]
    return ()


def look_again(visit: Visit) -> Effects:
    still = Notice("tip", (visit.words("share.still-no-network"),))
    return [CLOSE if classroom_url(visit) else still]


def let_in_button(visit: Visit, dialog: str = "phones") -> Button:
    action = SwitchPhones(True) if visit.phone_switch and dialog == "phones" else OpenDialog(dialog)
    return Button(visit.words("share.let-phones-in"), action, icon="qr")


def shut_out_button(visit: Visit) -> Button | None:
    if not (visit.phone_switch and visit.site.let_in_at()):
        return None
    return Button(visit.words("share.shut-phones-out"), SwitchPhones(False), icon="close")


def phones_status(visit: Visit) -> Group:
    """Tells the teacher, before the class, whether phones can reach the app."""
    if is_unpublished(visit):
        return group("teach-phones", Text(visit.words("share.unpublished"), "small"))
    if classroom_url(visit):
        ready = Text(visit.words("teach.phones-ready"), "small", icon="right")
        return group("teach-phones", ready, shut_out_button(visit))
    return group("teach-phones", Text(_obstacle(visit), "small"), let_in_button(visit))


def no_phones(visit: Visit) -> list[Block]:
    """Explains, in place of a code, why phones cannot reach the app."""
    about = [visit.words("share.about-letting-in")] if visit.phone_switch else []
    return [note("tip", _obstacle(visit), *about), group("tags", let_in_button(visit))]


def _obstacle(visit: Visit) -> str:
    return visit.words("share.no-network" if listens_to_network(visit) else "share.local")


def _phones_dialog(visit: Visit) -> Dialog:
    words, title = visit.words, visit.words("share.let-phones-in")
    if listens_to_network(visit):
        again = Button(words("share.look-again"), LookAgain(), icon="replay")
        return Dialog.of(title, Text(words("share.about-no-network")), again)
    command = _folded(visit, start_command(visit) + _OPEN_TO_NETWORK)
    return Dialog.of(title, Text(words("share.about-local")), command, Text(words("share.then")))


def _large_file_dialog(visit: Visit) -> Dialog:
    is_local_start = visit.site.let_in_at() or not classroom_url(visit)
    command = content_command(visit) + (_OPEN_TO_NETWORK if is_local_start else "")
    about = Text(visit.words("share.about-too-long"))
    return Dialog.of(visit.words("share.let-phones-in"), about, _folded(visit, command))


def _folded(visit: Visit, command: str) -> Group:
    title = Text(visit.words("share.show-command"), "fold-title")
    return group("fold", title, Text(command, "share-command"))


DIALOGS = {"phones": _phones_dialog, "large-file": _large_file_dialog}
