"""/table?review=N: a finished deal of the game in play, and the decisions that mattered."""

from pore.bots.coach import Grade
from pore.language.coaching import tell_grade
from pore.language.words import Words
from pore.play.deal_review import (
    Decision,
    can_review,
    deal_won_by,
    deals_finished,
    decisions,
    moves_of_deal,
    that_mattered,
)
from pore.play.match import Match
from pore.play.replaying import Playback
from pore.play.retrying import forget_retry
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Chart, Group, Text, group, note
from pore.screens.kit.commentary import headline_only
from pore.screens.kit.effects import Effects, Goto
from pore.screens.kit.names import side_name
from pore.screens.kit.pore_guide import play_name
from pore.screens.visit import Page, Visit
from pore.training.progress.puzzle_log import mistakes as missed_puzzles

from .coach import option_row, reason, tell_chance
from .parts import table_head, tool
from .state import shown_match
from .stepping import Stepper


class Retry(Action):
    move: int  # The record's moves count from 1.


def deal_asked_for(visit: Visit, match: Match) -> int:
    """Gives 0 if the address names no deal that can be reviewed."""
    asked = visit.param("review")
    is_finished = asked in map(str, range(1, deals_finished(match) + 1))
    return int(asked) if is_finished and can_review(match, int(asked)) else 0


def link(visit: Visit, **params: str) -> str:
    return visit.link("table", review=visit.param("review"), **params)


def retry(decision: Decision) -> Action:
    return Retry(decision.index + 1)


def act(visit: Visit, action: Action) -> Effects:
    if isinstance(action, Retry):
        forget_retry(visit.store)
        return (Goto(link(visit, move=str(action.move))),)
    stepper_of(visit).act(action)
    return ()


def stepper_of(visit: Visit) -> Stepper:
    match = shown_match(visit)
    moves = moves_of_deal(match, deal_asked_for(visit, match))
    return Stepper(
        visit, Playback(visit.store, match.line, moves), match.viewpoint(open_hands=True)
    )


def _draw(visit: Visit) -> Block:
    words, match = visit.words, shown_match(visit)
    made = decisions(match, deal := deal_asked_for(visit, match))
    wrong = sum(decision.is_wrong for decision in made)
    summary = "no-choice" if not made else {0: "clean", 1: "one"}.get(wrong, "many")
    summary = "clean-only" if summary == "clean" and len(made) == 1 else summary
    picked = that_mattered(made)
    mistakes = [_decision(visit, each) for each in picked if each.is_wrong]
    others = [_decision(visit, each) for each in picked if not each.is_wrong]
    well_played = Text(words("deal-review.well-played"), "label")
    return group(
        "page setup table-review",
        table_head(visit, words("deal-review.title", count=deal), _other_deals(visit, match, deal)),
        _charts(words, match, deal, made),
        Text(words(f"deal-review.summary.{summary}", count=wrong, total=len(made))),
        group("options", mistakes, well_played if mistakes and others else None, others),
        _to_my_mistakes(visit, made),
        Text(words("deal-review.fair"), "small"),
        group(
            "buttons",
            Button(words("deal-review.steps"), href=link(visit, view="steps")),
            Button(words("setup.resume"), href=visit.link("table"), style="primary"),
        ),
    )


def _charts(words: Words, match: Match, deal: int, made: list[Decision]) -> list[Group]:
    """Draws one chart for each side that a person played."""
    sides: dict[int, list[Decision]] = {}
    for decision in made:
        sides.setdefault(decision.view.side_of(decision.view.seat), []).append(decision)
    charts, winner = [], deal_won_by(match, deal)
    for side, own in sorted(sides.items()):
        name = side_name(words, match.game, side, match.viewpoint())
        title = words("coach.chance.of-seat" if len(sides) > 1 else "coach.chance.title", name=name)
        steps = [(each.chance_before, each.chance) for each in own]
        steps += [] if winner is None else [(float(winner == side),) * 2]
        points = tuple(
            (place / max(1, len(steps) - 1), chance)
            for place, step in enumerate(steps)
            for chance in dict.fromkeys(step)
        )
        chart = Chart(
            points,
            (words("coach.chance.start"), words("coach.chance.end")),
            (tell_chance(words, 0), tell_chance(words, 1)),
            f"{title}: {', '.join(tell_chance(words, after) for _, after in steps)}",
        )
        about = Text(words("coach.chance.about"), "small")
        charts.append(group("deal-chance", Text(title, "label"), chart, about))
    return charts


def _chance_told(words: Words, decision: Decision) -> str:
    before, after = (tell_chance(words, c) for c in (decision.chance_before, decision.chance))
    return words(
        f"coach.chance.{'after' if before == after else 'fell'}", before=before, after=after
    )


def _to_my_mistakes(visit: Visit, made: list[Decision]) -> Button | None:
    if any(each.played.grade is Grade.BLUNDER for each in made) and missed_puzzles(visit.store):
        href = visit.link("puzzles", mode="mistakes")
        return Button(visit.words("coach.my-mistakes"), href=href)
    return None


def _other_deals(visit: Visit, match: Match, deal: int) -> list[Button]:
    return [
        Button(
            visit.words("table.deal-number", count=other),
            href=visit.link("table", review=str(other)),
            style="quiet",
        )
        for other in (deal - 1, deal + 1)
        if can_review(match, other)
    ]


def _decision(visit: Visit, decision: Decision) -> Group:
    words = visit.words
    return option_row(
        visit,
        decision.view,
        decision.played,
        Text(_chance_told(words, decision), "small"),
        Text(words("deal-review.retry"), "link", icon="undo"),
        action=retry(decision),
        lead=words("deal-review.trick", count=decision.trick),
    )


def _draw_step(visit: Visit) -> Block:
    words, match, steps = visit.words, shown_match(visit), stepper_of(visit)
    deal, moment = deal_asked_for(visit, match), steps.moment
    has_just_moved = bool(moment.trick.plays)
    made = {decision.index + 1: decision for decision in decisions(match, deal)}
    said, again = None, tool(words("deal-review.retry"), "undo", on=False)
    if has_just_moved and (decision := made.get(steps.count)):
        played = decision.played
        verdict = note(
            "wrong" if decision.is_wrong else "right",
            f"{tell_grade(words, played)}: {play_name(words, played.play)}",
            reason(words, decision.view, played, is_past=True),
            _chance_told(words, decision),
        )
        said = group("table-score", verdict, headline_only(words, moment) if moment.ended else None)
        again = tool(words("deal-review.retry"), "undo", retry(decision))
    return steps.draw(words("deal-review.title", count=deal), link(visit), [again], said)


PAGE = Page(_draw, act)
STEPS_PAGE = Page(_draw_step, act)
