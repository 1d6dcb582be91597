from playwright.sync_api import expect

from pore.engine.notation import parse_cards
from pore.engine.position import Position
from pore.engine.rules import Rules
from pore.play.match import Match
from pore.play.records import GameRecord
from pore.play.table_options import TableOptions
from tests.browser.test_table import put_on_table, sit  # noqa: F401

LISTEN = """() => {
  window.heard = [];
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) {
    heard.push(this.type);
    start.call(this, when);
  };
}"""


def at(*moves, hands=("8S QC QS", "5H 5C 5D"), seats=(0, 1)):
    line = GameRecord(Rules("two"), 1, moves, Position(tuple(map(parse_cards, hands))))
    return Match(line=line, made=len(moves), seats=seats)


def test_a_bark_is_heard_only_after_a_tap_and_with_the_sound_on(sit):  # noqa: F811
    learner = sit(at())
    learner.page.evaluate(LISTEN)

    def bark():
        put_on_table(learner, at("8S!"))
        put_on_table(learner, at())
        return learner.page.evaluate("heard.splice(0)")

    assert bark() == []
    learner.tap("Menu")
    learner.tap("Close")
    assert "sawtooth" in bark()
    for label in ("Menu", "Sound", "Close"):
        learner.tap(label)
    assert bark() == []


def test_nothing_moves_for_those_who_ask_for_that(sit):  # noqa: F811
    for motion, moves in (("no-preference", True), ("reduce", False)):
        learner = sit(at(), reduced_motion=motion)
        learner.page.evaluate(
            """() => {
              window.moved = 0;
              for (const name of ["animationstart", "transitionrun"]) {
                document.querySelector(".p-stage").addEventListener(name, () => moved++);
              }
            }"""
        )
        put_on_table(learner, at("8S!").played("5C"))
        expect(learner.find(".p-stack .p-filled")).to_have_count(23)
        learner.page.screenshot()
        assert (learner.page.evaluate("moved") > 0) == moves


def test_a_trick_moves_on_by_itself_and_stays_a_tap_away(sit):  # noqa: F811
    match = at(hands=("9C QC 5S", "5H 5C 5D"), seats=None)
    learner = sit(match, TableOptions(pace="fast", moves_on=True))
    learner.tap_card("9C")
    expect(learner.find(".p-near .p-won-cards [data-card='9C']")).to_be_visible()
    learner.tap(learner.find(".p-last-trick"))
    assert "9C" in learner.cards("dialog")
