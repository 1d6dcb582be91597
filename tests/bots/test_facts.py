"""Each fact is checked by asking the engine about the real game, hidden cards and all."""

from functools import cache
from itertools import combinations

from pore import Play, Trick
from pore.bots.coach import advise
from pore.bots.facts import Kind
from pore.bots.knowledge import Whereabouts, place_of, still_out, surely_held
from pore.engine.duels import duel
from pore.engine.events import DealWon, GameWon, TrickEnded
from pore.engine.ranking import BARKERS, PACK, SPADE_KING, WORTHLESS
from pore.language.coaching import EXPLAINS_A_MISTAKE, facts_to_tell, tell_fact, tell_option
from pore.language.words import LANGUAGES, words_in
from tests.bots.positions import (
    forces_the_deal,
    forces_the_game,
    hidden_cards,
    seeded_turns,
    was_reshuffled,
)


class Truth:
    """A play in the real game, and every way in which its trick can end."""

    def __init__(self, game, play, best=None):
        self.game, self.play, self.best = game, play, best
        self.side_of = game.rules.side_of
        self.own = self.side_of(game.to_move)
        self.trick = game.trick.add(play)
        self.heads = self.trick.winner == len(game.trick.steps)
        self.head = self.trick.plays[self.trick.head].cards
        self.head_side = self.side_of(game.leader + self.trick.head)
        self.was_ours = game.view(game.to_move).winning_side == self.own
        self.kept = set(game.hands[game.to_move]) - set(play.cards)
        later = range(len(self.trick.steps), game.rules.seats)
        self.rivals = {self.side_of(game.leader + place) for place in later} - {self.own}

    def endings(self, game=None):
        game = game or self.game.play(self.play)
        if not game.trick.steps or game.winner is not None:
            yield game.events
            return
        for move in game.legal_moves():
            # Only opponents try their luck: a partner need not spoil a trick.
            is_ours = self.side_of(game.to_move) == self.own
            if not (is_ours and self.spoils(game, move)):
                yield from self.endings(game.play(move))

    def spoils(self, game, move):
        return game.rules.chain and game.trick.seven_led and takes_over(game.trick, move)

    def winner(self, events):
        seat = next(event.winner for event in events if isinstance(event, TrickEnded))
        return None if seat is None else self.side_of(seat)

    def is_sure(self):
        return all(self.winner(events) == self.own for events in self.endings())

    def is_forced(self):
        return forces_the_deal(self.game, self.play) or forces_the_game(self.game, self.play)

    def ends(self, event_type, side):
        """Whether every ending in which `side` takes the trick has such an event for it."""
        return all(
            any(isinstance(event, event_type) and event.side == side for event in events)
            for events in self.endings()
            if self.winner(events) == side
        )

    def beating(self, target, cards):
        how = {"seven_led": self.trick.seven_led, "chain": self.game.rules.chain}
        return {card for card in cards if card != target and duel(card, target, **how).wins}

    def could_take_over(self):
        return any(takes_over(self.game.trick, move) for move in self.game.legal_moves())

    def may_bark(self):
        return not self.play.barks and Play(self.play.cards, True) in self.game.legal_moves()

    def instead(self, play):
        return Truth(self.game, play)

    def is_set(self, cards):
        return len(cards) > 1 and Trick(self.game.rules).add(Play(cards)).winner == 0


def takes_over(trick, play):
    return trick.add(play).steps[-1].takes_over


def no_hidden_answer(t):
    answers = combinations(hidden_cards(t.game), len(t.play.cards))
    return not any(takes_over(t.trick, Play(cards)) for cards in answers)


def wins_game_instead(t, fact):
    return fact.cards == t.best.cards and forces_the_game(t.game, t.best)


def worthless(t):
    return set(WORTHLESS) - ({SPADE_KING} if t.game.rules.chain else set())


CHECKS = {
    Kind.LAST_WORD: lambda t, f: not t.rivals and t.is_sure() and f.count == t.trick.tricks,
    Kind.UNBEATABLE: lambda t, f: t.heads and not t.beating(f.target, PACK) and t.is_sure(),
    Kind.BEATERS_GONE: lambda t, f: (
        set(f.cards) == t.beating(f.target, PACK)
        and set(f.cards).isdisjoint(hidden_cards(t.game))
        and t.is_sure()
    ),
    Kind.BEATERS_OUT: lambda t, f: (
        f.target in t.play.cards
        and set(f.cards) == t.beating(f.target, hidden_cards(t.game))
        and f.count == len(hidden_cards(t.game))
    ),
    Kind.SET: lambda t, f: t.heads and f.count == t.trick.tricks > 1,
    Kind.SET_SAFE: lambda t, f: no_hidden_answer(t),
    Kind.PARTNER_HAS: lambda t, f: t.was_ours and not t.heads and t.is_sure(),
    Kind.PARTNER_HEADS: lambda t, f: t.was_ours and f.cards == t.head and not no_hidden_answer(t),
    Kind.OVERTAKES: lambda t, f: t.was_ours and t.heads,
    Kind.CANNOT_BEAT: lambda t, f: f.cards == t.head and not (t.was_ours or t.could_take_over()),
    Kind.DECLINES: lambda t, f: not (t.heads or t.was_ours) and t.could_take_over(),
    Kind.IDLE: lambda t, f: t.trick.winner is None and not t.trick.is_complete,
    Kind.VOID: lambda t, f: [t.winner(events) for events in t.endings()] == [None],
    Kind.WINS_GAME: lambda t, f: t.ends(GameWon, t.own),
    Kind.LOSES_GAME: lambda t, f: t.head_side != t.own and t.ends(GameWon, t.head_side),
    Kind.WINS_DEAL: lambda t, f: t.ends(DealWon | GameWon, t.own),
    Kind.LOSES_DEAL: lambda t, f: t.head_side != t.own and t.ends(DealWon | GameWon, t.head_side),
    Kind.FORCES_GAME: lambda t, f: forces_the_game(t.game, t.play),
    Kind.FORCES_DEAL: lambda t, f: forces_the_deal(t.game, t.play),
    Kind.LEAVES_FOREST: lambda t, f: t.heads and t.game.tricks[t.own] == 0,
    Kind.SAFE_BARK: lambda t, f: t.play.barks and t.is_sure() and f.count == t.trick.counters,
    Kind.BARK: lambda t, f: t.play.barks and f.count == t.trick.counters,
    Kind.FATAL_BARK: lambda t, f: t.play.barks and any(t.ends(GameWon, s) for s in t.rivals),
    Kind.MISSED_BARK: lambda t, f: t.may_bark() and t.is_sure(),
    Kind.SILENT: lambda t, f: t.may_bark() and not no_hidden_answer(t),
    Kind.CHEAPER: lambda t, f: (
        t.instead(Play(f.cards)).heads and t.instead(Play(f.cards)).is_sure()
    ),
    Kind.GIVES_UP: lambda t, f: not t.heads and set(f.cards) <= set(t.play.cards) - worthless(t),
    Kind.NOTHING_LOST: lambda t, f: set(t.play.cards) <= worthless(t),
    Kind.SPLITS: lambda t, f: t.is_set(f.cards) and set(f.cards) - t.kept == set(t.play.cards),
    Kind.KEEPS_SET: lambda t, f: t.is_set(f.cards) and set(f.cards) == t.kept,
    Kind.KEEPS_BARK: lambda t, f: set(f.cards) == t.kept & BARKERS,
    Kind.KEEPS: lambda t, f: set(f.cards) == t.kept - worthless(t),
    Kind.MISSES_GAME: lambda t, f: not t.best.barks and wins_game_instead(t, f),
    Kind.MISSES_GAME_BARK: lambda t, f: t.best.barks and wins_game_instead(t, f),
    Kind.MISSES_TRICK: lambda t, f: f.cards == t.best.cards and t.instead(t.best).is_sure(),
    Kind.SPENDS: lambda t, f: f.cards and set(f.cards) <= set(t.play.cards) - set(t.best.cards),
    Kind.WAITS: lambda t, f: (
        not t.game.trick.steps and t.heads and not t.instead(t.best).heads and f.cards
    ),
    Kind.BETTER: lambda t, f: Play(f.cards) == t.best != t.play,
    Kind.BETTER_BARK: lambda t, f: Play(f.cards, barks=True) == t.best != t.play,
}


@cache
def advised():
    return [(game, advise(game.view(game.to_move)).options) for game in seeded_turns()]


def test_every_fact_is_true_of_the_real_game():
    met = set()
    for game, options in advised():
        for option in options:
            truth = Truth(game, option.play, options[0].play)
            assert (option.holds is not None) == truth.heads
            assert option.holds != 1 or truth.is_sure() or truth.is_forced()
            for fact in option.facts:
                assert CHECKS[fact.kind](truth, fact), (fact, option.play, game)
                met.add(fact.kind)
    assert met == set(Kind)


def test_every_fact_makes_a_sentence_in_both_languages():
    for game, options in advised()[::2]:
        view = game.view(game.to_move)
        for words in map(words_in, LANGUAGES):
            for option in options:
                assert 1 <= tell_option(words, view, option).count(".") <= 4
                assert all(tell_fact(words, view, option.play, f)[-1] == "." for f in option.facts)


def test_the_tracker_places_every_card_where_it_is():
    for game in seeded_turns()[::7]:
        view = game.view(game.to_move)
        piles = {
            Whereabouts.OUT: hidden_cards(game),
            Whereabouts.WON: sum(game.won, ()),
            Whereabouts.DISCARDED: game.discards,
            Whereabouts.ON_TABLE: [card for play in game.trick.plays for card in play.cards],
            Whereabouts.OWN: view.hand + view.other_hand,
        }
        assert still_out(view) == set(hidden_cards(game))
        assert all(card in piles[place_of(view, card)] for card in PACK)


def test_a_reshuffle_shows_which_cards_are_in_hands():
    views = [(game, game.view(game.to_move)) for game in seeded_turns() if was_reshuffled(game)]
    held = [(game, surely_held(view, still_out(view))) for game, view in views]
    assert sum(len(cards) for _, cards in held) > 100
    assert all(cards.isdisjoint(game.stock) for game, cards in held)


def test_a_mistake_is_told_what_is_wrong_or_what_is_better():
    options = [option for _, options in advised() for option in options]
    mistakes = [option for option in options if option.grade in ("mistake", "blunder")]
    assert len(mistakes) > 200
    for option in mistakes:
        told = {fact.kind for fact in facts_to_tell(option)}
        assert told & {*EXPLAINS_A_MISTAKE, Kind.BETTER, Kind.BETTER_BARK}
