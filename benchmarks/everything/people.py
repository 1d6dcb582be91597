"""What a simulated learner's and teacher's browsers hold, made at random in a given size."""

from dataclasses import dataclass
from datetime import date
from random import Random

from pore.belongings.carrying import export_file
from pore.classroom.editing.file_data import as_yaml
from pore.engine.ranking import PACK
from pore.play.match import SETUP_KEY, Setup
from pore.rooms.codes import TOKEN_KEY, Token
from pore.rooms.live_class.remembered import LEADING_KEY, Leading
from pore.rooms.service import Caller, rooms_at
from pore.rooms.tables import BotSatIn
from pore.storage.store import Store, encode
from tests.shelves import keep_file
from tests.tab import Tab

from .. import term

Storage = dict[str, str]

_PUZZLE_TAPS, _DEALS, _FILES, _STEPS, _LESSONS = 100, 3, 6, 20, 4  # These make the usual size.
_MOST_TAPS = 2000


@dataclass(frozen=True)
class People:
    size: int
    storages: dict[str, Storage]  # They are by the person's name.
    class_code: str
    left_table: str  # A bot has taken the seat of the "friend" at the table of this address.
    saved_file: bytes  # It has a shelf of its own, which no host has checked before the import.


def people(size: int, rooms: str, chance: Random) -> People:
    tab = Tab("./puzzles?mode=mix")
    for _ in range(_PUZZLE_TAPS * size):
        _go_on(tab, chance, "answer")
    for _ in range(_DEALS * size):
        _play(tab, Setup(), chance)
    playing = _play(tab, Setup(table="four", length=game_length(size)), chance)
    finished, shelf = dict(tab.storage), _shelf(_FILES * size, chance)
    code = term.fill(rooms, _LESSONS * size, chance)
    teacher = finished | shelf | {TOKEN_KEY: encode(Token(secret=term.TEACHER.token))}
    pupil = finished | {TOKEN_KEY: encode(Token(secret="pupil 0"))}
    leader = teacher | {LEADING_KEY: encode(Leading(code=code))}
    friend, left_table = _friend_who_left(rooms, finished)
    learners = {"newcomer": {}, "player": playing, "learner": finished, "friend": friend}
    school = {"pupil": pupil, "teacher": teacher, "leader": leader}
    saved = export_file(Store(finished | _shelf(_FILES * size, chance)), date.today())
    return People(size, learners | school, code, left_table, saved)


def game_length(size: int) -> str:
    """The usual game is one deal, and the large one is a whole game of about ten."""
    return "deal" if size == 1 else "full"


def _friend_who_left(where: str, storage: Storage) -> tuple[Storage, str]:
    """The bot is put straight into the log, since the others could ask only after half a minute."""
    token = "friend"
    tab = Tab("./table", storage | {TOKEN_KEY: encode(Token(secret=token))}, rooms=where)
    for name in ("new-game", "invite-friends", "begin-game"):
        tab.send(*tab.actions(name)[0])
    rooms = rooms_at(where)
    rooms.act(
        Caller(token), tab.address.params["code"], lambda *_: [BotSatIn(place=0, is_bots=True)]
    )
    return tab.storage, tab.href


def _go_on(tab: Tab, chance: Random, name: str) -> bool:
    """Makes a choice at random or else presses the main button, and says if there was either."""
    blocks = [block for block in tab.blocks() if "action" in block and not block.get("disabled")]
    choices = [block for block in blocks if block["action"][0] in (name, "move-on")]
    if name == "answer":
        choices = [block for block in blocks if "primary" in block.get("style", "")] or choices
    if choices:
        tab.press(chance.choice(choices))
    return bool(choices)


def _play(tab: Tab, setup: Setup, chance: Random) -> Storage:
    """Plays a game to its end, and gives the storage as it was a few taps before that."""
    tab.storage.pop("game", None)
    tab.storage[SETUP_KEY] = encode(setup)
    tab.go("./table").send(*tab.actions("start-game")[0])
    storages = [dict(tab.storage)]
    while len(storages) < _MOST_TAPS and _go_on(tab, chance, "play"):
        storages.append(dict(tab.storage))
    return storages[-8:][0]


def _shelf(files: int, chance: Random) -> Storage:
    store = Store()
    for number in range(files):
        content = content_file(f"File {number}", ("steps", "puzzles")[number % 2], chance)
        keep_file(store, f"file-{number}.yaml", content)
    return dict(store.entries)


def content_file(title: str, sort: str, chance: Random, steps: int = _STEPS) -> bytes:
    """Makes a lesson if `sort` is "steps", and a set of puzzles if it is "puzzles"."""
    tricks = (random_trick(chance) for _ in range(steps))
    listed = [{"id": f"s{n}", "kind": "winner", "trick": each} for n, each in enumerate(tricks)]
    return as_yaml({"title": title, sort: listed})


def random_trick(chance: Random) -> str:
    return " ".join(map(str, chance.sample(PACK, 4)))
