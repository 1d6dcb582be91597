"""Continue on another device: by a one-use code, or where there is no server, by the file."""

from pore.belongings.carrying import export_file
from pore.rooms.copy_limits import TRANSFER_MINUTES
from pore.rooms.transfer_codes import in_fours, transfer_code_from
from pore.screens.kit.actions import Action, OpenDialog
from pore.screens.kit.blocks import Block, Button, Field, Group, Text, group
from pore.screens.kit.effects import CLOSE, Effects, Goto, Open
from pore.screens.kit.exporting import Export
from pore.screens.kit.phone_access import let_in_button
from pore.screens.kit.qr import qr_code
from pore.screens.kit.rooms import rooms_of
from pore.screens.kit.server_address import classroom_url
from pore.screens.visit import Dialog, Visit

from .importing import imported


class MakeTransferCode(Action):
    pass


class UseTransferCode(Action):
    text: str = ""


def card(visit: Visit) -> Group:
    words, has_codes = visit.words, visit.site.has_rooms
    start = MakeTransferCode() if has_codes else OpenDialog("by-file")
    return group(
        "rule",
        Text(words("transfer.title"), "subheading"),
        Text(words("transfer.about" if has_codes else "transfer.about-file"), "small"),
        Button(words("transfer.start"), start, icon="qr" if has_codes else "download"),
        Button(words("transfer.enter"), OpenDialog("enter-code")) if has_codes else None,
    )


def arrival(visit: Visit) -> Group | None:
    """A link alone imports nothing, since anyone can send one."""
    if not (visit.site.has_rooms and (code := visit.param("code"))):
        return None
    words = visit.words
    return group(
        "rule",
        Text(words("transfer.arrived"), "subheading"),
        Text(words("transfer.about-arriving")),
        Button(words("transfer.bring"), UseTransferCode(code), style="primary"),
    )


def make_code(visit: Visit) -> Effects:
    rooms, caller = rooms_of(visit)
    from pore.rooms.transfers import offer  # Only a server has the libraries that it loads.

    raw = export_file(visit.store, visit.now.date())
    return (Open("code", offer(rooms.database, caller.token_hash, raw)),)


def use_code(visit: Visit, text: str) -> Effects:
    rooms, caller = rooms_of(visit)
    from pore.rooms.transfers import take

    raw = take(rooms.database, caller.token_hash, caller.address, transfer_code_from(text))
    notice = imported(visit, raw, "transfer.done")
    if visit.param("code"):  # The used code must not be offered again after a reload.
        return (CLOSE, notice, Goto(visit.link("progress"), replace=True))
    return (CLOSE, notice)


def _code(visit: Visit) -> Dialog:
    words, code = visit.words, visit.subject[:20]
    way: list[Block]
    if home := classroom_url(visit):
        link = home + visit.link("progress", code=code).removeprefix("./")
        way = [qr_code(link, words("transfer.qr")), Text(words("transfer.how", address=home))]
    else:
        export = Button(words("keeping.export"), Export(), icon="download")
        way = [Text(words("transfer.only-here", address=visit.base_url)), export]
        if visit.phone_switch:
            way += [Text(words("transfer.or-let-in")), let_in_button(visit)]
    return Dialog.of(
        words("transfer.start"),
        Text(in_fours(code), "title transfer-code"),
        way,
        Text(words("transfer.secret", minutes=TRANSFER_MINUTES), "small"),
    )


def _enter_code(visit: Visit) -> Dialog:
    words = visit.words
    entry = Field(words("transfer.code"), UseTransferCode(), words("transfer.bring"))
    return Dialog.of(words("transfer.enter"), Text(words("transfer.where")), entry)


def _by_file(visit: Visit) -> Dialog:
    words = visit.words
    return Dialog.of(
        words("transfer.start"),
        Text(words("transfer.step-save")),
        Button(words("keeping.export"), Export(), icon="download"),
        Text(words("transfer.step-send")),
        Text(words("transfer.step-import")),
    )


DIALOGS = {"code": _code, "enter-code": _enter_code, "by-file": _by_file}
