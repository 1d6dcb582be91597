"""A simulated learner at the puzzles."""

from pore.content.library import shipped_library
from pore.content.links import puzzle_from
from pore.screens.address import Address
from pore.storage.store import Store
from pore.training.diagnosis.findings import Judged
from pore.training.diagnosis.misconceptions import mistake_from, single_cards
from tests.simulated_learners import believed_winner

DAY = 24 * 3600


def store_of(tab):
    return Store(tab.storage | tab.own_storage)


def puzzle_on(tab):
    """Read from the link that the page offers, so every puzzle met also proves its link."""
    share = next(b for b in tab.send("open", "share").blocks("dialog") if b["kind"] == "Share")
    tab.send("close")
    params = Address.read(share["href"]).params
    return shipped_library().puzzles[params["id"]] if "id" in params else puzzle_from(params)


def solve(tab, *, miss=False, belief=None):
    """Answers the puzzle in hand, corrects a miss, and goes on if there is a way on."""
    puzzle = puzzle_on(tab)
    wrong = next(c for c in puzzle.choices(()) if c not in puzzle.solutions(())) if miss else None
    if wrong := wrong or (belief and mistake_from(belief, puzzle)):
        tab.answer(wrong)
    done = ()
    while solutions := puzzle.solutions(done):
        tab.answer(solutions[0])
        done += solutions[:1]
    for action in tab.actions("next-step"):
        tab.send(*action)
    return puzzle


def trick_on(tab):
    trick = " ".join(block["card"] for block in tab.blocks(style="trick") if "card" in block)
    assert single_cards(Judged(trick=trick).puzzle)
    return trick


def judge_trick(tab, beliefs=()):
    winner = believed_winner(trick_on(tab), beliefs)
    return tab.answer("nobody" if winner is None else str(winner))


def take_checkup(tab, beliefs=()):
    tab.go("./puzzles?mode=checkup").send("start-checkup")
    while tab.actions("answer"):
        judge_trick(tab, beliefs)
    return tab
