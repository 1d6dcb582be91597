"""A new kind of step, used everywhere. It needs a process of its own, to be registered first."""

import sys
from io import BytesIO
from pathlib import Path
from typing import Literal

from pore.content import steps
from pore.content.fields import Cards
from pore.content.question import Choice, Place
from pore.content.steps.base import BaseStep
from pore.language.words import words_in
from tests.extras import read_pdf


class RedStep(BaseStep):
    kind: Literal["red"]
    cards: Cards

    def choices(self, done):
        return () if done else (*map(str, self.cards), "none")

    def solutions(self, done):
        return () if done else tuple(str(c) for c in self.cards if c.suit.symbol in "♥♦")

    def places(self, words, done):
        return tuple(Place(f"No. {n}", (c,), choice=str(c)) for n, c in enumerate(self.cards, 1))

    def choice(self, words, done, answer, is_right):
        return Choice(
            answer, f"Pick {answer}", is_right, f"{answer} is {'not ' * (not is_right)}red."
        )


steps.Puzzle |= RedStep
steps.Step |= RedStep
words_in("en").catalogue["ask.red"] = "Which card is red?"


def cards(tab, style="trick"):
    return [block["card"] for block in tab.blocks(style=style) if "card" in block]


def check_everywhere(folder):
    from pore.content.library import load_library
    from pore.screens.exercises.exercise import drawing
    from pore.screens.kit.blocks import Text
    from tests.screens.practising import puzzle_on
    from tests.tab import Tab

    step = "[{id: one, kind: red, cards: 9C AH}]"
    (folder / "colours.yaml").write_text(f"title: Colours\nsteps: {step}")
    (folder / "reds.yaml").write_text(f"title: Reds\npuzzles: {step}")
    library = load_library([folder])
    assert library.problems == ()

    for href, onward in [
        ("./learn?lesson=colours", "Continue"),
        ("./teach?view=task&lesson=colours", words_in("en")("task.see-result")),
        ("./puzzles?theme=reds", "Next puzzle"),
    ]:
        tab = Tab(href, library=library)
        assert (tab.text("prompt"), cards(tab)) == ("Which card is red?", ["9C", "AH"])
        assert "none is not red." in tab.tap("Pick none").text("wrong")
        assert "9C is not red." in tab.answer("9C").text("wrong")
        assert "AH is red." in tab.answer("AH").text("right")
        assert "AH is red." not in tab.tap(onward).text()
    assert puzzle_on(tab.go("./puzzles?mode=mistakes")).cards == library.puzzles["one"].cards

    tab = Tab("./teach?view=present&theme=reds", library=library)
    assert cards(tab) == ["9C"]
    tab.tap("Next").tap("Show of hands")
    for hands in (7, 2, 1):
        tab.send("count-hands", hands)
    assert "2 of 10 were right" in tab.tap("Reveal").text("tally")
    assert "Answer: Pick AH AH is red. Top mistake: Pick 9C 9C is not red." in tab.text("feedback")

    sheets = Tab("./teach?view=print&theme=reds", library=library)
    for handout, lines in [
        ("worksheet", ["No. 2", "Pick none"]),
        ("key", ["Pick AH", "AH is red."]),
    ]:
        pdf = sheets.send("print", handout).downloads.popitem()[1]
        text = read_pdf(BytesIO(pdf)).pages[0].extract_text()
        assert [line for line in ["Which card is red?", *lines] if line not in text] == []

    drawing.register(RedStep, lambda _, exercise: exercise.scene(Text("Its own"), size=(0, 0)))
    for href in ("./learn?lesson=colours", "./puzzles?theme=reds", tab.href):
        assert "Its own" in Tab(href, library=library).text("felt")


if __name__ == "__main__":
    check_everywhere(Path(sys.argv[1]))
