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
    """For a network."""


def look_again(visit: Visit) -> Effects:
    still = Notice("tip", (visit.words("share.still-no-network"),))
    return [CLOSE if classroom_url(visit) else still]


def let_in_button(visit: Visit, dialog: str = "phones") -> Button:
    return Button(visit.words("share.let-phones-in"), OpenDialog(dialog), icon="qr")


def phones_status(visit: Visit) -> Group:
    """For the teacher, before the class."""
    if is_unpublished(visit):
        return group("teach-phones", Text(visit.words("share.unpublished"), "small"))
    if classroom_url(visit):
        return group("teach-phones", Text(visit.words("teach.phones-ready"), "small", icon="right"))
    return group("teach-phones", Text(_obstacle(visit), "small"), let_in_button(visit))


def no_phones(visit: Visit) -> list[Block]:
    """In place of a code."""
    return [note("tip", _obstacle(visit)), group("tags", let_in_button(visit))]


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
    command = content_command(visit) + ("" if classroom_url(visit) else _OPEN_TO_NETWORK)
    about = Text(visit.words("share.about-too-long"))
    return Dialog.of(visit.words("share.let-phones-in"), about, _folded(visit, command))


def _folded(visit: Visit, command: str) -> Group:
    title = Text(visit.words("share.show-command"), "fold-title")
    return group("fold", title, Text(command, "share-command"))


DIALOGS = {"phones": _phones_dialog, "large-file": _large_file_dialog}
