"""Which tap on the shelf does what."""

from pore.classroom.editing.parts import Sort
from pore.classroom.shelf import removals, starting, uploads
from pore.classroom.shelf.drafts import draft_at
from pore.classroom.shelf.items import ShelfItem, item_at
from pore.content import authoring
from pore.content.problems import quoted
from pore.screens.kit.actions import Action, FileContent, OpenFile
from pore.screens.kit.effects import Effects, Goto, Notice, Save
from pore.screens.visit import Visit

from ..editor.draft_edits import download
from ..editor.editing import draft_link


class DraftNew(Action):
    sort: Sort


class DraftCopy(Action):
    sort: Sort
    name: str


class Starter(Action):
    name: str


class ReplaceNamesake(Action):
    pass


class MendRefused(Action):
    pass


class RestoreFile(Action):
    key: str


class ItemAction(Action):
    key: str


class EditFile(ItemAction):
    pass


class CopyFile(ItemAction):
    pass


class DownloadFile(ItemAction):
    pass


class RemoveFile(ItemAction):
    pass


class RevertFile(ItemAction):
    pass


class ReplaceFile(ItemAction):
    filename: str = ""
    content: FileContent = None


def act(visit: Visit, action: Action) -> Effects:
    """Raises a PoreError if it cannot be done."""
    store = visit.store
    match action:
        case DraftNew(sort):
            return _opening(visit, starting.begin_blank(store, sort, visit.words))
        case DraftCopy(sort, name):
            return _opening(visit, starting.begin_copy(store, visit.site.library, sort, name))
        case Starter(name) if name in authoring.STARTERS:
            return [Save(name, authoring.starter(name))]
        case OpenFile(name, content):
            uploads.upload(store, name, content)
        case ReplaceNamesake():
            uploads.replace_namesake(store)
        case MendRefused():
            return _opening(visit, uploads.mend_refused(store))
        case RestoreFile(key):
            removals.undo(store, key)
        case ItemAction(key) if item := item_at(store, key):
            return _act_on_item(visit, item, action)
    return ()


def _act_on_item(visit: Visit, item: ShelfItem, action: ItemAction) -> Effects:
    store, key = visit.store, action.key
    match action:
        case EditFile():
            return _opening(visit, starting.begin_in_place(store, key, item))
        case CopyFile():
            return _opening(visit, starting.begin_own_copy(store, key, item))
        case DownloadFile():
            draft = draft_at(store, key)
            return download(visit, draft) if draft else [Save(item.file, item.raw_upload)]
        case RemoveFile():
            removals.remove(store, key)
        case RevertFile():
            removals.revert(store, key)
        case ReplaceFile(content=content):
            # The list of mistakes may be out of sight from this button.
            if refusal := uploads.upload_in_place(store, key, content):
                said = visit.words.phrase("own.refused", name=quoted(refusal.name, 28))
                return [Notice("wrong", (said,))]
    return ()


def _opening(visit: Visit, key: str | None) -> Effects:
    return [Goto(draft_link(visit, key))] if key else ()
