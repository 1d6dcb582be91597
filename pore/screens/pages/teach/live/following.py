"""A phone that follows the presenter, and answers the question on the screen."""

from dataclasses import replace

from pore.rooms.limits import RoomError
from pore.rooms.live_class.state import LiveClass, PupilAnswered, class_in
from pore.rooms.room import Event, Member, Room
from pore.screens.exercises.exercise import Exercise
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Children, Group, note
from pore.screens.kit.room_page import Inside
from pore.screens.kit.stage import stage
from pore.screens.visit import Visit
from pore.training.attempts import Attempt

from ..presenter.deck import Deck
from ..presenter.polls import Poll
from ..presenter.slides import Slide
from .on_stage import answering, marked, puzzle_key, subject_on_stage


class Vote(Action):
    question: str
    choice: str


def slide_on_stage(visit: Visit, state: LiveClass) -> Slide | None:
    if state.stage.kind != "slide" or (subject := subject_on_stage(visit, state)) is None:
        return None
    slides = Deck(visit, subject, moves=state.stage.moves).slides(state.stage.step)
    return slides[state.stage.slide] if state.stage.slide < len(slides) else None


def draw(inside: Inside, slide: Slide, head: Children) -> Group:
    visit, state = inside.visit, class_in(inside.room)
    words, question, poll = visit.words, state.stage.asks, slide.asks
    vote = state.vote_of(inside.me.id, question)
    is_open = poll is not None and vote is None and question not in state.closed
    scene = Exercise(visit, poll.step, Attempt(done=poll.done)).draw() if poll and is_open else None
    shown = slide.scene()
    said: list[Block] = []
    if poll and not is_open:
        yours = words("live.yours-is", answer=poll.labels[vote]) if vote in poll.labels else ""
        wait = words("live.is-closed" if question in state.closed else "live.wait-for-reveal")
        said.append(note("tip", yours, wait))
    elif slide.answers and state.stage.answered:
        earlier = state.vote_of(inside.me.id, state.stage.answered[-1])
        said += _verdict(slide.answers, slide, earlier)
    elif reasons := slide.reasons():
        said.append(note("plain", "", *reasons))
    scene = replace(scene or replace(shown, buttons=()), feedback=(*said, *shown.feedback))
    style = "following playing" if _is_at_table(scene.felt) else "following"
    send = (lambda answer: Vote(question, answer.choice)) if is_open else None
    return answering(stage(head, scene, style), send, vote)


def _is_at_table(block: Block) -> bool:
    if not isinstance(block, Group):
        return False
    return "table" in block.style.split() or any(map(_is_at_table, block.children))


def _verdict(poll: Poll, slide: Slide, vote: str | None) -> list[Block]:
    words, choice = poll.visit.words, poll.choices.get(vote or "")
    if choice is None:
        return [poll.revealed("plain", slide.reasons())]
    if choice.is_right:
        is_shown = choice.id == poll.step.solutions(poll.done)[0]  # of several right ones
        lines = slide.reasons() if is_shown else (choice.reason,)
        return [note("right", words("answer.right"), *lines)]
    yours = words("live.yours-is", answer=choice.label)
    return [note("wrong", yours, choice.reason, words("live.right-is", answer=poll.answer))]


def vote(inside: Inside, cast: Vote) -> None:
    """The first answer stands."""

    def decide(room: Room, member: Member) -> list[Event]:
        state = class_in(room)
        if state.vote_of(member.id, cast.question) is not None:
            return []
        is_open = cast.question == state.stage.asks and cast.question not in state.closed
        slide = slide_on_stage(inside.visit, state) if is_open else None
        if slide is None or (poll := slide.asks) is None:
            raise RoomError("too-late")
        if cast.choice not in poll.choices:
            return []
        mark = marked(poll.step, poll.done, cast.choice)
        puzzle = puzzle_key(inside.visit, state, poll.step, poll.done)
        return [PupilAnswered(member=member.id, question=cast.question, puzzle=puzzle, mark=mark)]

    inside.act(decide)
