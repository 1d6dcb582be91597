"""A phone that follows the presenter, and answers the question on the screen."""

from dataclasses import replace
from functools import partial

from pore.rooms.live_class.answers import StagedQuestion, voting
from pore.rooms.live_class.state import LiveClass, class_in
from pore.rooms.room import Event, Member, Room
from pore.screens.exercises.exercise import Ballot, Exercise
from pore.screens.exercises.new_words import explanation
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Children, Group, note
from pore.screens.kit.room_page import Inside
from pore.screens.kit.stage import stage
from pore.screens.visit import Visit
from pore.training.attempts import Attempt

from ..presenter.deck import Deck
from ..presenter.polls import Poll
from ..presenter.slides import Slide
from .on_stage import puzzle_key, subject_on_stage


class Vote(Action):
    question: str
    choice: str


def _on_stage(visit: Visit, state: LiveClass, vote: str | None = None) -> Slide | None:
    """Gives the slide on the stage, with nothing to tap and with `vote` ringed."""
    if state.stage.kind != "slide" or (subject := subject_on_stage(visit, state)) is None:
        return None
    deck = Deck(visit, subject, state.stage.moves, Ballot(chosen=vote))
    slides = deck.slides(state.stage.step)
    return slides[state.stage.slide] if state.stage.slide < len(slides) else None


def draw(inside: Inside, head: Children) -> Group | None:
    """Gives None if no slide is on the stage."""
    visit, state = inside.visit, class_in(inside.room)
    words, question = visit.words, state.stage.asks
    vote = state.vote_of(inside.me.id, question)
    if (slide := _on_stage(visit, state, vote)) is None:
        return None
    poll, shown = slide.asks, slide.scene()
    is_open = vote is None and question not in state.closed
    scene = replace(shown, buttons=())
    said: list[Block] = []
    if poll and is_open:
        ballot = Ballot(partial(Vote, question))
        exercise = Exercise(visit, poll.step, Attempt(done=poll.done), ballot=ballot)
        scene = exercise.draw()
        if not shown.feedback:
            said += explanation(exercise)
    if poll and not is_open:
        yours = words("live.yours-is", answer=poll.labels[vote]) if vote in poll.labels else ""
        wait = words("live.is-closed" if question in state.closed else "live.wait-for-reveal")
        said.append(note("tip", yours, wait))
    elif slide.answers and state.stage.answered:
        earlier = state.vote_of(inside.me.id, state.stage.answered[-1])
        said += _verdict(slide.answers, slide, earlier)
    elif reasons := slide.reasons():
        said.append(note("plain", "", *reasons))
    style = "following playing" if slide.is_at_table else "following"
    return stage(head, replace(scene, feedback=(*said, *shown.feedback)), style)


def _verdict(poll: Poll, slide: Slide, vote: str | None) -> list[Block]:
    words, choice = poll.visit.words, poll.choices.get(vote or "")
    if choice is None:
        return [poll.revealed("plain", slide.reasons())]
    if choice.is_right:
        is_shown = choice.id == poll.step.solutions(poll.done)[0]  # Several may be right.
        lines = slide.reasons() if is_shown else (choice.reason,)
        return [note("right", words("answer.right"), *lines)]
    yours = words("live.yours-is", answer=choice.label)
    return [note("wrong", yours, choice.reason, words("live.right-is", answer=poll.answer))]


def vote(inside: Inside, cast: Vote) -> None:
    def decide(room: Room, member: Member) -> list[Event]:
        state = class_in(room)
        return voting(state, member, cast.question, cast.choice, _asked(inside.visit, state))

    inside.act(decide)


def _asked(visit: Visit, state: LiveClass) -> StagedQuestion | None:
    slide = _on_stage(visit, state)
    if slide is None or (poll := slide.asks) is None:
        return None
    key = puzzle_key(visit, state, poll.step, poll.done)
    return StagedQuestion(poll.step, poll.done, poll.choices, key)
