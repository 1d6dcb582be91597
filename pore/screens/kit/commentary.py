"""What is said beside the table."""

from collections.abc import Collection

from pore.engine.events import Played
from pore.engine.plays import Play
from pore.engine.protocol import FinishedTrick
from pore.language.words import Words
from pore.play.moments import Moment

from .blocks import Block, Group, Text, note
from .cards import must_select
from .guide import guide_to
from .names import seat_did, seat_name, side_name


def commentary(words: Words, moment: Moment) -> Group:
    """Tells the players what has happened and what to do. Without players, it narrates."""
    if moment.ended or not moment.held:
        return narration(words, moment)
    guide = guide_to(words, moment)
    task = _task(words, moment) if moment.is_players_turn else []
    if moment.is_players_turn and (guide.question() or guide.offers()):
        # On a phone the end of a long note is out of sight, so the choice comes first.
        return note("plain", _turn(words, moment), " ".join(task), " ".join(guide.news()))
    return note("plain", _turn(words, moment), " ".join(guide.news() + task))


def with_tips(words: Words, moment: Moment, told: Group, tips: Collection[str]) -> list[Block]:
    """A tip takes the commentary's room, except that it cannot say why a trick was lost."""
    if not tips:
        return [told]
    return [told if moment.ended else headline_only(words, moment), note("tip", "", *tips)]


def narration(words: Words, moment: Moment) -> Group:
    """Tells those who are watching what has happened."""
    guide, view, trick = guide_to(words, moment), moment.view, moment.trick
    if moment.ended:
        outcome, reason = guide.tell_trick(trick)
        headline = trick_headline(words, moment, moment.ended)
        return note("plain", headline, reason or outcome, " ".join(guide.scoring()))
    if view.score:
        points = (
            f"{side_name(words, view, side, moment.viewpoint)} {signed(words.count(n, 'point'))}"
            for side, n in enumerate(view.score)
        )
        final = words("result.in-words", points=", ".join(points))
        return note("plain", guide.winners(), " ".join(guide.ending()), final)
    lines = guide.narrated_news()
    if trick.plays and any(isinstance(event, Played) for event in view.events):
        lines.append(guide.tell_play(trick, len(trick.plays) - 1))
    return note("plain", _turn(words, moment, waits=False), " ".join(lines))


def headline_only(words: Words, moment: Moment) -> Text:
    """Tells only whose turn it is or who took the trick, where something else needs the room."""
    if moment.ended:
        headline = trick_headline(words, moment, moment.ended)
        return Text(" ".join([f"{headline}.", *guide_to(words, moment).scoring()]), "headline")
    standing = _standing(guide_to(words, moment).words, moment)
    turn = _turn(words, moment)
    return Text(f"**{turn}{'' if turn.endswith('…') else '.'}** {standing}", "headline")


def trick_headline(words: Words, moment: Moment, ended: FinishedTrick) -> str:
    if ended.winner is None:
        return words("news.void")
    key = "news.trick" if (count := ended.trick.tricks) == 1 else "news.tricks"
    return seat_did(words, moment.view, ended.winner, key, moment.viewpoint, count=count)


def text_of(said: Group) -> str:
    return " ".join(line.text for line in said.children if isinstance(line, Text))


def signed(points: str) -> str:
    return points.replace("-", "−")


def _turn(words: Words, moment: Moment, *, waits: bool = True) -> str:
    view, is_led = moment.view, bool(moment.trick.plays)
    is_deciding = guide_to(words, moment).is_deciding()
    is_yours = moment.viewpoint.is_usual(view) and view.to_move in moment.held
    if is_yours and not moment.ended and not moment.is_players_turn:
        return words("news.automatic")
    if moment.is_players_turn and moment.held == (moment.viewpoint.you,):
        if is_deciding:
            return words("news.your-choice")
        return words("news.your-turn" if is_led else "news.your-lead")
    name = seat_name(words, view, view.to_move or 0, moment.viewpoint)
    if is_deciding:
        return words("news.to-decide", name=name)
    if waits and moment.held and not moment.is_players_turn:
        return words("news.waiting", name=name)
    return words("news.to-play" if is_led else "news.to-lead", name=name)


def _task(words: Words, moment: Moment) -> list[str]:
    plays = [move for move in moment.view.legal_moves() if isinstance(move, Play)]
    guide = guide_to(words, moment)
    if not plays:
        return [guide.question()]
    how = guide.offers() or [words("news.select" if must_select(plays) else "news.tap")]
    return list(filter(None, [_standing(guide.words, moment), *how]))


def _standing(words: Words, moment: Moment) -> str:
    view, trick = moment.view, moment.trick
    if trick.winner is None:
        return words("news.nothing-to-beat") if trick.plays else ""
    is_ours = view.winning_side == view.side_of(view.to_move or 0)
    return words("news.ours" if is_ours else "news.to-beat", play=trick.plays[trick.winner])
