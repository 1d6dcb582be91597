"""What is said beside the table."""

from pore.engine.events import CountersPutAway, Dealt, DealWon, Reshuffled, TrickEnded
from pore.engine.rulebook import Rule
from pore.engine.rules import Rules
from pore.language.verdicts import tell_outcome, tell_reason, tell_step
from pore.language.words import Words
from pore.play.moments import PLAYER, USUAL, Moment, Viewpoint, events_as_seen

from .blocks import Group, Text, note
from .cards import must_select
from .names import seat_did, seat_name, side_did, side_name


def commentary(words: Words, moment: Moment) -> Group:
    """For those who play. With nobody to ask for a move, it is the narration."""
    if moment.ended or not moment.held:
        return narration(words, moment)
    lines = _news(words, moment) + (_task(words, moment) if moment.is_players_turn else [])
    return note("plain", _turn_or_wait(words, moment), " ".join(lines))


def narration(words: Words, moment: Moment) -> Group:
    """For those who watch."""
    rules, trick = moment.game.rules, moment.game.trick
    if ended := moment.ended:
        reason = tell_reason(words, ended.trick) or tell_outcome(words, ended.trick)
        headline = trick_headline(words, rules, ended, moment.viewpoint)
        return note("plain", headline, reason, " ".join(_scoring(words, moment)))
    if (side := moment.game.winner) is not None:
        key = "result.deal" if rules.single_deal else "result.game"
        points = (
            f"{side_name(words, rules, each, moment.viewpoint)} {signed(words.count(n, 'point'))}"
            for each, n in enumerate(moment.game.score or ())
        )
        score = words("result.in-words", points=", ".join(points))
        return note("plain", side_did(words, rules, side, key, moment.viewpoint), score)
    lines = [tell_step(words, trick, len(trick.steps) - 1)] if trick.steps else _news(words, moment)
    return note("plain", _turn(words, moment), " ".join(lines))


def headline_only(words: Words, moment: Moment) -> Text:
    """Whose turn it is, or who took the trick, where something else needs the room."""
    if ended := moment.ended:
        headline = trick_headline(words, moment.game.rules, ended, moment.viewpoint)
        return Text(" ".join([f"{headline}.", *_scoring(words, moment)]), "headline")
    return Text(f"**{_turn_or_wait(words, moment)}.** {_standing(words, moment)}", "headline")


def trick_headline(
    words: Words, rules: Rules, ended: TrickEnded, viewpoint: Viewpoint = USUAL
) -> str:
    if ended.winner is None:
        return words("news.void")
    key = "news.trick" if ended.trick.tricks == 1 else "news.tricks"
    return seat_did(words, rules, ended.winner, key, viewpoint, count=ended.trick.tricks)


def signed(points: str) -> str:
    return points.replace("-", "−")


def _scoring(words: Words, moment: Moment) -> list[str]:
    rules, viewpoint, sentences = moment.game.rules, moment.viewpoint, []
    for event in events_as_seen(moment.before or moment.game, moment.game):
        if isinstance(event, DealWon):
            sentences += [side_did(words, rules, s, "news.forest", viewpoint) for s in event.forest]
        elif isinstance(event, CountersPutAway):
            key = "news.stake" if event.rule is Rule.BARK_STAKE else "news.deal"
            sentence = side_did(words, rules, event.side, key, viewpoint, count=event.count)
            sentences.append(f"**{sentence}**")
    return sentences


def _turn_or_wait(words: Words, moment: Moment) -> str:
    if not moment.held or moment.is_players_turn:
        return _turn(words, moment)
    game = moment.game
    name = seat_name(words, game.rules, game.to_move or 0, moment.viewpoint)
    return words("news.waiting", name=name)


def _turn(words: Words, moment: Moment) -> str:
    game, viewpoint = moment.game, moment.viewpoint
    if moment.is_players_turn and moment.held == (PLAYER,):
        return words("news.your-turn" if game.trick.steps else "news.your-lead")
    name = seat_name(words, game.rules, game.to_move or 0, viewpoint)
    return words("news.to-play" if game.trick.steps else "news.to-lead", name=name)


def _news(words: Words, moment: Moment) -> list[str]:
    game, sentences = moment.game, []
    if game.history and isinstance(game.history[-1], Reshuffled):
        sentences.append(words("news.reshuffled"))
    if not game.history and (game.trick.steps or any(isinstance(e, Dealt) for e in game.events)):
        sentences.append(seat_did(words, game.rules, game.dealer, "news.dealt", moment.viewpoint))
    return sentences


def _task(words: Words, moment: Moment) -> list[str]:
    how = words("news.select" if must_select(moment.game.legal_moves()) else "news.tap")
    return list(filter(None, [_standing(words, moment), how]))


def _standing(words: Words, moment: Moment) -> str:
    game = moment.game
    if (winner := game.trick.winner) is None:
        return words("news.nothing-to-beat") if game.trick.steps else ""
    is_ours = game.rules.side_of(game.leader + winner) == game.rules.side_of(game.to_move or 0)
    return words("news.ours" if is_ours else "news.to-beat", play=game.trick.plays[winner])
