"""From format 1 to format 2. Keys and limits are spelt out, since later code may change its own."""

import json
from contextlib import suppress
from hashlib import sha256
from typing import Any
from urllib.parse import parse_qsl, urlencode
from zlib import crc32

from pore.content.document import parse_document
from pore.content.links import puzzle_from
from pore.content.set_links import set_from_link
from pore.content.steps.winner import NOBODY, WinnerStep
from pore.engine.notation import write_trick
from pore.engine.rules import unusual
from pore.language.users_text import clean_name

from .old_records import Fields, OldRecords
from .packing import pack, unpack

_MOST_FILE_BYTES = 2_000_000  # in one file, and in all of them together
_MOST_DRAFT_BYTES = 8_000_000
_MOST_DRAFTS = 40
_MOST_IN_A_TEST = 100
_MOST_IN_A_SPRINT = 400


def settle_settings(records: OldRecords) -> None:
    """Turns `badges` into an `aid`, and lets indices that nobody chose follow the language."""
    for key in records.keys_like("settings"):
        with records.taking(key) as settings:
            has_badges = settings.pop("badges", True)
            has_chosen = settings.pop("chose_indices", False)
            settings["aid"] = settings.get("aid") or ("auto" if has_badges else "pictures")
            # Format 1 stored "letters" along with any other setting.
            if not has_chosen and settings.get("indices") == "letters":
                settings["indices"] = None
            records[key] = settings


def clean_score_pad(records: OldRecords) -> None:
    """Cleans the names, since half an emoji in one would have the whole pad set aside."""
    for key in records.keys_like("score-pad"):
        with records.taking(key) as pad:
            records[key] = pad | {"names": [clean_name(name) for name in pad["names"]]}


def fill_shelf(records: OldRecords) -> None:
    """Makes a shelf item of each `draft/` with its copy in `own/`, and of every other file.

    The files keep the order of their names, which decided who got an id that two of them wanted.
    """
    places = {key: place for place, key in enumerate(records.keys_like("own/*"))}
    orders: dict[str, int] = {}
    room = _MOST_FILE_BYTES
    for number, old_key in enumerate(records.keys_like("draft/*")):
        with records.taking(old_key) as draft:
            key, file_key = old_key.removeprefix("draft/"), "own/" + draft["file"]
            item = {
                "file": draft["file"],
                "place": len(places) + number,
                "uploaded": (draft.get("original") or {}).get("packed", ""),
                "draft": draft["packed"],
                "is_bilingual": draft.get("is_bilingual", False),
            }
            order = int(draft.get("order", 0))
            # Storage past the old limits was not written by us, so no time is spent on it.
            raw = _raw_file(records.get(file_key)) if room >= 0 and number < _MOST_DRAFTS else b""
            if raw and crc32(raw) == draft.get("checksum"):
                room -= len(raw)
                now = _parts(json.loads(unpack(draft["packed"], _MOST_DRAFT_BYTES)))
                ready = _parts(parse_document(raw).data)
                # A copy with steps that the draft has since lost stays an item of its own.
                if ready.keys() <= now.keys():
                    records.update(_changed_parts(key, now, ready))
                    del records[file_key]
                    item["place"] = places[file_key]
            records["shelf/" + key], orders[key] = item, order
    if orders:
        records["shelf-latest"] = {"key": max(orders, key=orders.__getitem__)}
    for old_key in records.keys_like("own/*"):
        with records.taking(old_key) as file:
            name, packed = old_key.removeprefix("own/"), file["packed"]
            key = sha256(ascii((name, packed)).encode()).hexdigest()[:8]
            records["shelf/" + key] = {"file": name, "place": places[old_key], "uploaded": packed}
    for pattern in ("tab/own-*", "tab/removed-draft/*", "tab/draft-history/*"):
        records.drop(pattern)


def _raw_file(file: Fields | None) -> bytes:
    with suppress(LookupError, TypeError, ValueError):
        return unpack(file["packed"], _MOST_FILE_BYTES + 1) if file else b""
    return b""


def _changed_parts(key: str, now: Fields, ready: Fields) -> dict[str, Fields]:
    """Keeps both versions of each part that has changed since the draft was last ready."""
    sort = "steps" if "steps" in now[""] else "puzzles"
    return {
        f"shelf-edit/{key}/{name}": {"sort": sort, "data": part, "last_ready": ready[name]}
        for name, part in now.items()
        if ready.get(name, part) != part
    }


def _parts(data: Any) -> dict[str, Fields]:
    """Gives the steps by id, and the heading under the empty id."""
    sort = "steps" if "steps" in data else "puzzles"
    return {step.get("id"): step for step in data[sort]} | {"": data | {sort: []}}


def shelve_lab_set(records: OldRecords) -> None:
    """Moves the lab's own set of tricks to the shelf."""
    for old_key in records.keys_like("lab-set"):
        with records.taking(old_key) as collected:
            title, tricks = collected.get("title", ""), "~".join(collected.get("tricks", ()))
            params = {"set": tricks} | ({"title": title} if title else {})
            key = "lab-" + sha256(repr(params).encode()).hexdigest()[:6]
            if not (title or tricks) or "shelf/" + key in records:
                continue
            puzzles = enumerate(set_from_link(tricks) if tricks else (), 1)
            data = {
                "id": key,
                "title": title or {"en": "My puzzles", "fi": "Omat pulmat"},
                "puzzles": [_puzzle_data(f"{key}-{number}", each) for number, each in puzzles],
            }
            place, draft = len(records.keys_like("shelf/*")), pack(json.dumps(data).encode())
            records["shelf/" + key] = {"file": f"{key}.yaml", "place": place, "draft": draft}
            records["shelf-latest"] = {"key": key}


def _puzzle_data(puzzle_id: str, puzzle: WinnerStep) -> Fields:
    winner = puzzle.verdict.winner
    return {
        "id": puzzle_id,
        "trick": write_trick(puzzle.trick),
        "answer": NOBODY if winner is None else str(puzzle.trick[winner]),
        "badges": "false",
        **{name: str(is_on).lower() for name, is_on in unusual(puzzle).items()},
    }


def keep_as_runs(records: OldRecords) -> None:
    """Rewrites the check-up, the table test and the sprint as runs."""
    for key in records.keys_like("checkup"):
        with records.taking(key) as checkup:
            asked = [
                {"kept": {"link": f"trick={each['trick']}"}, "answer": _picked(each.get("picked"))}
                for each in checkup.pop("answers", ())
            ]
            records[key] = checkup | _run_of(asked)
    for key in records.keys_like("test-paper"):
        with records.taking(key) as paper:
            for question in paper["questions"]:
                del question["topic"]  # It follows from the question's number.
            records[key] = _run_of(paper["questions"])
    for key in records.keys_like("tab/sprint"):
        with records.taking(key) as sprint:
            # Only the trick in hand was kept, and each miss had been taken off the clock.
            misses, wrong = sprint["misses"], sprint["wrong"]
            attempt = {"wrong": wrong, "misses": 1 if wrong else 0}
            tries = [True] * min(sprint["score"], _MOST_IN_A_SPRINT)
            tries += [False] * min(misses - attempt["misses"], _MOST_IN_A_SPRINT)
            records[key] = {
                "first_tries": tries,
                "attempt": attempt,
                "asked": [{"kept": sprint["kept"]}] * (len(tries) + 1),
                "ends": sprint["ends"] + 10 * misses,
                "best_before": sprint["best_before"],
            }


def _picked(index: int | None) -> str:
    return NOBODY if index is None else str(index)


def _run_of(asked: list[Fields]) -> Fields:
    if len(asked) > _MOST_IN_A_TEST:
        raise ValueError("too many questions")
    tries = [
        each["answer"] in puzzle_from(dict(parse_qsl(each["kept"]["link"]))).solutions(())
        for each in asked
        if each.get("answer") is not None
    ]
    return {"first_tries": tries, "asked": asked}


def stack_ways_back(records: OldRecords) -> None:
    """The ways back to a friends' table and to a lesson plan join the tab's one stack."""
    stack = []
    for key in records.keys_like("tab/reviewing-friends"):
        with records.taking(key) as friends:
            href = f"./join?code={friends['code']}"
            stack.append({"offered_at": "table", "href": href, "label": "friends.back"})
    for key in records.keys_like("tab/outing"):
        with records.taking(key) as outing:
            href, onward = (f"./teach?{urlencode(outing[way])}" for way in ("back", "onward"))
            way = {"href": href, "label": "plan.return", "onward": onward}
            stack.append({"offered_at": outing["page"], **way})
    if stack:
        records["tab/ways-back"] = {"stack": stack}
    records.drop("tab/starts")
