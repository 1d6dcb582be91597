"""A browser tab without a browser: it keeps storage, follows links and taps what is on offer."""

import time
from base64 import b64decode, b64encode
from itertools import chain, repeat

from pore.content.library import shipped_library
from pore.language.words import words_in
from pore.screens.address import Address
from pore.screens.kit.actions import read_action
from pore.screens.session import Session
from pore.screens.visit import Site
from pore.storage.settings import GUEST_KEY

PARTS = ("dialog", "body", "header", "notice")


def blocks_in(block):
    if isinstance(block, dict):
        yield block
        for child in [*block.get("children", ()), *block.get("options", ())]:
            yield from blocks_in(child)


def whole_beats(screen):
    """As web/modules/beats.js does it."""

    def whole(changes, before):
        if changes is None or "own" not in changes:
            return changes or before
        earlier = chain(before.get("children", ()), repeat(None))
        children = list(map(whole, changes["children"], earlier))
        return changes["own"] | ({"children": children} if children else {})

    before = screen["body"]
    return [beat | {"body": (before := whole(beat["body"], before))} for beat in screen["beats"]]


class Tab:
    def __init__(self, href="./", storage=None, library=None, language="en", **site):
        """Tabs that are given the same `storage` dict belong to one browser."""
        self.storage = {} if storage is None else storage
        self.own_storage = {}
        self.site, self.language = Site(library or shipped_library(), **site), language
        self.seconds_ahead = 0  # of the browser's clock
        self.downloads = {}
        self.href = href
        self.restart_server()

    @property
    def address(self):
        return Address.read(self.href)

    def new_session(self):
        return Session(self.site, self.language)

    def restart_server(self):
        self.session = self.new_session()
        self._known, self._sent, self._seen = {}, 0, 0
        self.send()

    def go(self, href):
        self.href = href
        return self.send()

    def send(self, *action):
        now = self._entries()
        keys = now.keys() | self._known.keys()
        changes = {key: now.get(key) for key in keys if now.get(key) != self._known.get(key)}
        self._sent += 1
        message = {"number": self._sent, "seen": self._seen, "changes": changes, "action": action}
        message |= {"session": self.session.id, "clock": time.time() + self.seconds_ahead}
        self.session.receive(message | {"address": self.href})
        reply, self._known = self.session.reply(), now
        for _, key, text in reply["writes"]:
            if key == GUEST_KEY:
                self.own_storage.clear()
            is_own = key.startswith("tab/") or GUEST_KEY in self.own_storage
            for area in (self.own_storage if is_own else self.storage, self._known):
                area.pop(key, None)
                area.update({} if text is None else {key: text})
        self._seen, screen = reply["number"], reply["screen"]
        self.downloads |= {name: b64decode(content) for name, content in screen["saves"]}
        if screen["goto"]:
            return self.go(screen["goto"]["href"])
        self.screen = screen | {"beats": whole_beats(screen)}
        assert words_in(self.screen["language"])("notice.failed") not in str(self.screen)
        offered = (b["action"] for part in PARTS for b in self.blocks(part) if "action" in b)
        assert [action for action in offered if read_action(action) is None] == []
        return self

    def _entries(self):
        return ({} if GUEST_KEY in self.own_storage else self.storage) | self.own_storage

    def upload(self, name, content):
        blocks = self.blocks("dialog") + self.blocks()
        button = next(block for block in blocks if block.get("kind") == "Upload")
        return self.send(*button["action"], name, b64encode(content).decode())

    def blocks(self, part="body", style=None):
        """The blocks of a part of the screen, or those inside groups of one style."""
        found = list(blocks_in(self.screen[part]))
        if style is None:
            return found
        groups = [block for block in found if style in block.get("style", "").split()]
        return [block for group in groups for block in blocks_in(group)]

    def text(self, style=None, part="body"):
        blocks = self.blocks(part, style)
        return " ".join(filter(None, (b.get("text") or b.get("label") for b in blocks)))

    def actions(self, name):
        offered = (b for b in self.blocks() if "action" in b and not b.get("disabled"))
        return [block["action"] for block in offered if block["action"][0] == name]

    def tap(self, label):
        """Taps the button, link or tile that says `label`."""
        for part in PARTS:
            for block in self.blocks(part):
                is_live = ("action" in block or "href" in block) and not block.get("disabled")
                if is_live and label in [b.get("text") or b.get("label") for b in blocks_in(block)]:
                    return self.press(block)
        raise AssertionError(f"nothing to tap says {label!r} in: {self.text()}")

    def press(self, block):
        return self.send(*block["action"]) if "action" in block else self.go(block["href"])

    def answer(self, choice):
        offered = [action for action in self.actions("answer") if action[-1] == choice]
        assert offered, f"{choice} is not on offer in: {self.text()}"
        return self.send(*offered[0])
