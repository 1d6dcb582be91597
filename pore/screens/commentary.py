"""What is said beside the table."""

from pore.engine.events import CountersPutAway, Dealt, DealWon, Reshuffled, TrickEnded
from pore.engine.game import Game
from pore.engine.rulebook import Rule
from pore.engine.rules import Rules
from pore.language.verdicts import tell_outcome, tell_reason
from pore.language.words import Words
from pore.training.match import Moment

from .blocks import Group, note
from .names import seat_did, seat_name, side_did


def commentary(words: Words, moment: Moment) -> Group:
    if ended := moment.ended:
        rules = moment.game.rules
        reason = tell_reason(words, ended.trick) or tell_outcome(words, ended.trick)
        scoring = " ".join(_scoring(words, moment.game))
        return note("plain", trick_headline(words, rules, ended), reason, scoring)
    return note("plain", _turn(words, moment), _news(words, moment))


def trick_headline(words: Words, rules: Rules, ended: TrickEnded) -> str:
    if ended.winner is None:
        return words("news.void")
    key = "news.trick" if ended.trick.tricks == 1 else "news.tricks"
    return seat_did(words, rules, ended.winner, key, count=ended.trick.tricks)


def _scoring(words: Words, game: Game) -> list[str]:
    sentences = []
    for event in game.events:
        if isinstance(event, DealWon):
            sentences += [side_did(words, game.rules, s, "news.forest") for s in event.forest]
        elif isinstance(event, CountersPutAway):
            key = "news.stake" if event.rule is Rule.BARK_STAKE else "news.deal"
            sentences.append(
                f"**{side_did(words, game.rules, event.side, key, count=event.count)}**"
            )
    return sentences


def _turn(words: Words, moment: Moment) -> str:
    game = moment.game
    if not moment.is_players_turn:
        return words("news.waiting", name=seat_name(words, game.rules, game.to_move or 0))
    return words("news.your-turn" if game.trick.steps else "news.your-lead")


def _news(words: Words, moment: Moment) -> str:
    game, sentences = moment.game, []
    if game.history and isinstance(game.history[-1], Reshuffled):
        sentences.append(words("news.reshuffled"))
    if not game.history and (game.trick.steps or any(isinstance(e, Dealt) for e in game.events)):
        sentences.append(seat_did(words, game.rules, game.dealer, "news.dealt"))
    if not moment.is_players_turn:
        return " ".join(sentences)
    if (winner := game.trick.winner) is not None:
        play = game.trick.plays[winner]
        seat = game.rules.clockwise_from(game.leader)[winner]
        is_ours = seat in game.rules.clockwise_from(game.to_move or 0)[:: game.rules.sides]
        key = "news.ours" if is_ours else "news.to-beat"
        sentences.append(words(key, play=play))
    elif game.trick.steps:
        sentences.append(words("news.nothing-to-beat"))
    must_select = any(len(move.cards) > 1 or move.barks for move in game.legal_moves())
    return " ".join([*sentences, words("news.select" if must_select else "news.tap")])
