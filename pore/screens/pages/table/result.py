"""The final score, and the running score of the games like it."""

from pore.play.deal_review import can_review, deals_finished
from pore.play.match import Level, Match
from pore.play.running_score import RunningScore, reset_score, running_score
from pore.play.table_choices import choose
from pore.screens.kit.actions import Action, OpenDialog
from pore.screens.kit.blocks import Block, Button, Group, Text, group
from pore.screens.kit.board import cued
from pore.screens.kit.commentary import signed
from pore.screens.kit.dogs import dog_face
from pore.screens.kit.effects import CLOSE, Effects
from pore.screens.kit.names import side_name
from pore.screens.visit import Dialog, Page, Visit
from pore.training.lone_table import fresh_record
from pore.training.progress.course import has_finished_any, next_lesson
from pore.training.progress.past_games import past_games

from . import menu, opponents, playing, sharing
from .parts import final_score, guide_for, result_row, tool
from .state import about_match, audible, shown_match


class PlayAgain(Action):
    pass


class Challenge(Action):
    level: Level


class ResetScore(Action):
    pass


def _act(visit: Visit, action: Action) -> Effects:
    ended = shown_match(visit)
    match action:
        case PlayAgain():
            return _again(visit, ended, ended.bot)
        case Challenge(level):
            choose(visit.store, "bot", level)
            return _again(visit, ended, level)
        case ResetScore():
            reset_score(visit.store, ended)
            return (CLOSE,)
    return playing.act(visit, action)


def _again(visit: Visit, ended: Match, bot: str) -> Effects:
    record = fresh_record(ended.line.rules, ended.line.position)
    return playing.begin(visit, Match(line=record, bot=bot, seats=ended.seats))


def _draw(visit: Visit) -> Block:
    words, match = visit.words, shown_match(visit)
    guide, last = guide_for(visit, match.moment), match.moment.last_trick()
    cards = last.trick.plays[last.trick.head].cards if last else ()
    running = _running_tile(visit, match)
    return group(
        f"page finale table-finale {audible(visit)}",
        _banner(match, guide.painter().row(cards, "spread")),
        final_score(visit, match.moment, match.line, adds_up=bool(running)),
        running,
        _looking_back(visit, match),
        _to_games_page(visit, match, guide.title())
        or _next_opponent(visit, match)
        or _back_to_course(visit),
        group(
            "buttons",
            tool(words("table.undo"), "undo", playing.Undo(match.turn), on=bool(match.undone())),
            Button(words("result.again"), PlayAgain(), style="primary"),
            tool(words("table.new-game"), "settings", menu.NewGame()),
        ),
    )


def _banner(match: Match, cards: Group) -> Group:
    """Shows the last trick's cards, the dogs that won, and confetti if a person did."""
    game, faces = match.game, match.viewpoint().faces
    seats = [seat for seat in range(game.seats) if game.side_of(seat) in game.winners]
    dogs = dict.fromkeys(f for seat, f in enumerate(faces) if seat in seats and f is not None)
    cue = "victory" if set(seats) & set(match.held) else "ending"
    return group(f"banner {cued(cue)}", map(dog_face, dogs), cards, dogs=len(dogs))


def _next_opponent(visit: Visit, match: Match) -> Group | None:
    past = past_games(visit.store)
    is_latest = past.games and past.games[-1].name == match.line.name
    if not is_latest or (stronger := past.next_opponent(match.bot)) is None:
        return None
    return opponents.suggestion(visit, match.bot, stronger, Challenge(stronger))


def _looking_back(visit: Visit, match: Match) -> Group:
    words, deal = visit.words, deals_finished(match)
    first = Button(words("record.replay"), href=sharing.link(visit, match.record), icon="replay")
    if can_review(match, deal):
        href = visit.link("table", review=str(deal))
        first = Button(words("deal-review.open"), href=href, icon="coach")
    return group(
        "table-menu", first, Button(words("record.share"), OpenDialog("share"), icon="link")
    )


def _to_games_page(visit: Visit, match: Match, name: str) -> Button | None:
    if not match.line.description.needs_introduction:
        return None
    label = visit.words("relative.about", name=name)
    return Button(label, href=visit.link("family", game=match.line.rules.game), icon="family")


def _back_to_course(visit: Visit) -> Button | None:
    """Links back to the course, for someone who is part of the way through it."""
    lessons = visit.library.lessons
    is_begun = has_finished_any(visit.store, lessons)
    if not is_begun or (lesson := next_lesson(visit.store, lessons)) is None:
        return None
    href = visit.link("learn", lesson=lesson.id)
    return Button(visit.words("learn.back-to-course"), href=href, icon="learn")


def _games(visit: Visit, match: Match, score: RunningScore) -> str:
    length = "deal" if match.line.rules.single_deal else "game"
    return visit.words(f"running.{length}", count=score.games)


def _running_tile(visit: Visit, match: Match) -> Group | None:
    words, score = visit.words, running_score(visit.store, match)
    if match.line.position or score.games < 2:
        return None
    totals = (
        f"{side_name(words, match.game, side, match.moment.viewpoint)} **{signed(str(n))}**"
        for side, n in enumerate(score.points)
    )
    text = group("tile-text", Text(_games(visit, match, score), "small"), Text(" · ".join(totals)))
    return group("tile running", text, Text("", icon="forward"), action=OpenDialog("running-score"))


def _running_dialog(visit: Visit, match: Match) -> Dialog:
    words, score = visit.words, running_score(visit.store, match)
    best = max(score.points)
    leader = score.points.index(best) if score.points.count(best) == 1 else -1
    rows = (
        result_row(
            visit,
            match.moment,
            n,
            words("running.wins", count=wins),
            words.count(points, "point"),
            n == leader,
        )
        for n, (points, wins) in enumerate(zip(score.points, score.wins, strict=True))
    )
    return Dialog.of(
        _games(visit, match, score),
        group("result", rows),
        Text(words("running.about"), "small"),
        Button(words("running.reset"), ResetScore(), icon="trash"),
    )


PAGE = Page(_draw, _act, {"running-score": about_match(_running_dialog)})
