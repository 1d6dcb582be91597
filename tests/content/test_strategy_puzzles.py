"""The proofs of the shipped strategy puzzles, from what `pore check --json` says of them."""

import json
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest
from click.testing import CliRunner

from pore.bots.knowledge import seats_to_come, still_out
from pore.bots.steady import Steady
from pore.cli.check import check_command
from pore.content.checking import check_file
from pore.content.from_game import coached_puzzle
from pore.content.library import shipped_library
from pore.content.links import LinkError, puzzle_from, puzzle_params
from pore.content.set_links import packed, unpacked
from pore.engine.game import new_game
from pore.engine.plays import Play
from pore.engine.rules import TABLES, Rules
from pore.engine.solver import Solver
from pore.language.words import words_in
from pore.paths import TOP
from pore.play.records import record_from_params
from pore.screens.address import Address
from tests.plain_search import wins

FORCE = {
    "hands": "[9C 7H 5D, 6D 5S QS]",
    "stock": "5H 5C",
    "tricks": "[3, 4]",
    "within": "2",
}


@cache
def listed(kind):
    puzzles = json.loads(CliRunner().invoke(check_command, ["--json"]).stdout)["puzzles"]
    return [(p, record_from_params(p).game) for p in puzzles if p["kind"] == kind]


def written(count=1, **keys):
    body = "".join(f"\n    {key}: {value}" for key, value in (FORCE | keys).items())
    items = "".join(f"\n  - id: mine-{n}\n    kind: force{body}" for n in range(count))
    return check_file(Path("mine.yaml"), f"title: Mine\npuzzles:{items}".encode())


@pytest.mark.parametrize(("kind", "least"), [("force", 150), ("best", 100)])
def test_there_are_enough_and_the_obvious_play_fails_in_each(kind, least):
    assert len({puzzle["game"] for puzzle, _ in listed(kind)}) >= least
    assert {game.rules.table for _, game in listed(kind)} == {"two", "three", "four"}
    for puzzle, game in listed(kind):
        assert puzzle["idea"]
        assert str(Steady().choose(game.view(game.to_move))) not in puzzle["solutions"]


def test_every_forced_win_holds_in_a_plain_search_and_none_is_quicker():
    for puzzle, game in listed("force"):
        within, side = puzzle["within"], game.side_of(game.to_move)
        passing = [str(play) for play in game.legal_moves() if wins(game, play, side, within)]
        assert passing == puzzle["solutions"], puzzle["id"]
        assert not Solver(game).wins(game, within - 1)
        assert Solver(game).most_drawn(game, within + 1) <= len(game.stock)


def sure_counters(game, play):
    """Tries every play that an opponent could make from the unseen cards."""
    view = game.view(game.to_move)
    trick, side = game.trick.add(play), game.side_of(view.seat)
    if trick.winner is None or game.side_of(game.leader + trick.winner) != side:
        return 0
    if any(game.side_of(seat) != side for seat in seats_to_come(view)):
        answers = combinations(still_out(view), len(play.cards))
        if any(trick.add(Play(cards)).steps[-1].takes_over for cards in answers):
            return 0
    return (game.tricks[side] + trick.tricks >= 5) * (1 + trick.counters)


def test_every_exact_play_wins_the_deal_against_all_unseen_cards():
    exact = [(puzzle, game) for puzzle, game in listed("best") if puzzle["basis"] == "exact"]
    assert len(exact) >= 30
    for puzzle, game in exact:
        gains = {str(play): sure_counters(game, play) for play in game.legal_moves()}
        best = [play for play, gain in gains.items() if 0 < gain == max(gains.values())]
        assert best == puzzle["solutions"], puzzle["id"]


def test_the_stated_counts_are_those_of_the_judge():
    words, told = words_in("en"), Counter()
    for puzzle, game in listed("best"):
        view = game.view(game.to_move)
        unseen = still_out(view)
        for choice in shipped_library().puzzles[puzzle["id"]].question(words).choices:
            trick = game.trick.add(choice.play)
            if len(choice.play.cards) == 1 and trick.steps[-1].takes_over and seats_to_come(view):
                count = sum(trick.add(Play((card,))).steps[-1].takes_over for card in unseen)
                start = f"{count} of the" if count else "The"
                assert choice.reason.startswith(f"{start} {len(unseen)} unseen cards")
                told[bool(count)] += 1
    assert len(told) == 2


def test_a_link_carries_the_whole_puzzle():
    for listing, _ in listed("force") + listed("best"):
        puzzle = shipped_library().puzzles[listing["id"]]
        linked = puzzle_from(Address.read(Address("puzzles", puzzle_params(puzzle)).href).params)
        assert (linked.start, linked.solutions(())) == (puzzle.start, puzzle.solutions(()))


def test_start_up_neither_reads_nor_proves_them():
    code = """
from pore.engine.solver import Solver
Solver.__init__ = None
from pore.content.library import shipped_library
from tests.tab import Tab
Tab("./"), Tab("./learn")
mined = [t for t in shipped_library().puzzle_sets if t.id in ("force-the-deal", "best-play")]
assert ["puzzles" in vars(theme) for theme in mined] == [False, False]
assert all(theme.puzzles for theme in mined)
"""
    subprocess.run([sys.executable, "-c", code], check=True, cwd=Path(__file__).parents[2])


def test_the_manuals_example_passes_and_can_be_shared_with_pupils():
    section = (TOP / "docs/reference.md").read_text("utf-8").split("### Strategy puzzles")[1]
    example = section.split("```yaml")[1].split("```")[0]
    content = check_file(Path("mine.yaml"), example.encode()).content
    shared = unpacked(packed(content, "en"))
    assert [puzzle.solutions(()) for puzzle in shared.puzzles] == [("7H", "9C"), ("7C",)]


def test_a_teachers_puzzle_is_proven():
    assert written(answer="7H 9C").content.puzzles[0].solutions(()) == ("7H", "9C")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"within": "1"}, "cannot be forced within 1 trick"),
        ({"within": "5"}, "within 4 tricks at most"),
        ({"stock": "5H"}, "up to 2 cards can be drawn"),
        ({"answer": "5D"}, "the answer is 5D, but the right plays are 7H 9C"),
        ({"hands": "[9C 7H 5D]"}, "two, three or four hands"),
        ({"hands": "[9C 7H 5D, 6D 5S]"}, "should hold 3 cards"),
        ({"trick": "QH"}, "should hold 2 cards"),
        ({"trick": "QH 8H"}, "turn"),
        ({"stock": "9C 5C"}, "9C"),
        ({"tricks": "[5, 0]"}, "tricks"),
    ],
)
def test_a_teachers_mistake_is_named(keys, cause):
    (problem,) = written(**keys).problems
    assert cause in problem.message


def test_a_file_cannot_ask_for_endless_proving():
    (problem,) = written(count=3001).problems
    assert "Split the file" in problem.message


def test_a_link_to_a_false_claim_is_refused():
    params = puzzle_params(written().content.puzzles[0])
    with pytest.raises(LinkError, match="cannot be forced"):
        puzzle_from(params | {"tricks": "1-4"})


@pytest.mark.parametrize("table", TABLES)
def test_any_turn_of_a_game_makes_a_puzzle_that_knows_what_the_seat_knew(table):
    game = new_game(Rules(table, counters=3), seed=5)
    while game.to_move is not None:
        view, best = game.view(game.to_move), game.legal_moves()[-1]
        puzzle = puzzle_from(puzzle_params(coached_puzzle(game, [best])))
        assert puzzle.solutions(()) == (str(best),)
        assert puzzle.choices(()) == tuple(map(str, game.legal_moves()))
        assert still_out(puzzle.view) == still_out(view)
        assert puzzle.view.counters[0] == view.counters[view.side_of(view.seat)]
        assert all(choice.reason for choice in puzzle.question(words_in("fi")).choices)
        game = game.play(Steady().choose(view))
