"""Records going out as links and files, and coming in as files."""

from urllib.parse import urljoin, urlsplit

from pore.play.records import (
    GameRecord,
    RecordError,
    record_from_yaml,
    record_params,
    record_to_yaml,
)
from pore.screens.kit.actions import MAX_UPLOAD_BYTES, Action, OpenFile
from pore.screens.kit.blocks import Button, Share, Text, Upload, note
from pore.screens.kit.effects import Effects, Goto, Notice, Save
from pore.screens.kit.server_address import classroom_url, is_local, is_unpublished
from pore.screens.visit import Dialog, Visit


class SaveRecord(Action):
    pass


def link(visit: Visit, record: GameRecord) -> str:
    return visit.link("table", **record_params(record))


def upload_button(visit: Visit) -> Upload:
    return Upload(visit.words("record.open"), OpenFile())


def dialog(visit: Visit, record: GameRecord) -> Dialog:
    words, href, caution = visit.words, link(visit, record), None
    if is_local(urlsplit(visit.base_url).hostname or ""):
        home = None if is_unpublished(visit) else classroom_url(visit)
        href = urljoin(home, href) if home else href
        caution = note("tip", "", words("record.only-network" if home else "record.only-here"))
    return Dialog.of(
        words("record.share"),
        Text(words("record.about")),
        Share(href, words("record.copy"), words("record.copied")),
        caution,
        Button(words("record.save"), SaveRecord(), icon="download"),
    )


def act(visit: Visit, action: Action, record: GameRecord | None) -> Effects:
    match action:
        case SaveRecord() if record:
            filename = f"pore-{record.rules.table}-{visit.now:%Y-%m-%d-%H%M}.yaml"
            return (Save(filename, record_to_yaml(record).encode()),)
        case OpenFile(_, content):
            return (_open(visit, content),)
    return ()


def _open(visit: Visit, content: bytes | None) -> Goto | Notice:
    """A file opens as its link does, so the game in play is left alone."""
    words = visit.words
    cause = words("record.too-large", most=MAX_UPLOAD_BYTES // 1_000_000)
    if content is not None:
        try:
            return Goto(link(visit, record_from_yaml(content)))
        except RecordError as error:
            cause = error.tell(words)
    return Notice("wrong", (cause, words("record.kept")))
