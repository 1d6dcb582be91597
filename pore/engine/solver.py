"""Whether a side can force the deal when every card is known.

Tricks are counted as they are played: a set is one, and so is a void trick. Barks change no
trick and are left out, so every side must have more counters than two barks could take.
"""

from .game import Game
from .masks import BIT, SEVEN_BITS, can_score, mask_of, plays_in, takes_over
from .plays import Play
from .rules import HAND_SIZE, TRICKS_TO_WIN

# A trick starts from the hands, the leader, each side's tricks and the number of cards drawn.
_Start = tuple[tuple[int, ...], int, tuple[int, ...], int]
# This holds the number of plays made, the heading play, its seat, and whether a seven was led.
_SoFar = tuple[int, int, int, bool]
_NO_PLAYS: _SoFar = (0, 0, 0, False)


class Solver:
    """Finds forced wins for the side that is to move in `start`.

    It also serves the positions that follow, as long as the stock is not reshuffled.
    """

    def __init__(self, start: Game) -> None:
        rules = start.rules
        self._seats, self._sides, self._chain = rules.seats, rules.sides, rules.chain
        self._sets_score = rules.worthless_sets_score
        self._side = rules.side_of(start.leader + len(start.trick.steps))
        self._stock = [BIT[card] for card in start.stock]
        self._known: dict[tuple[_Start, int], bool] = {}
        self.visited = 0  # positions, as a measure of the work done

    def wins(self, game: Game, within: int) -> bool:
        """Tells whether the side can force a win in `within` tricks, counting the current one."""
        return within > 0 and self._turn(*self._read(game), within)

    def wins_after(self, game: Game, play: Play, within: int) -> bool:
        """Tells whether the side can force the win after `play`, which may be any seat's move."""
        return within > 0 and self._turn(*self._read(game), within, mask_of(play.cards))

    def winning_plays(self, game: Game, within: int) -> tuple[Play, ...]:
        return tuple(play for play in game.legal_moves() if self.wins_after(game, play, within))

    def most_drawn(self, game: Game, within: int) -> int:
        """Gives the most cards that can be drawn before the last of `within` tricks.

        More than the stock holds means a reshuffle. The other methods must not be asked then.
        """
        start, so_far = self._read(game)
        return self._most_drawn(start, so_far, within) - start[3]

    def _read(self, game: Game) -> tuple[_Start, _SoFar]:
        drawn, trick = len(self._stock) - len(game.stock), game.trick
        start = (tuple(map(mask_of, game.hands)), game.leader, game.tricks, drawn)
        if not trick.steps:
            return start, _NO_PLAYS
        head, seat = mask_of(trick.plays[trick.head].cards), game.leader + trick.head
        return start, (len(trick.steps), head, seat % self._seats, trick.seven_led)

    def _turn(self, start: _Start, so_far: _SoFar, left: int, only: int = 0) -> bool:
        self.visited += 1
        seat = (start[1] + so_far[0]) % self._seats
        is_ours = seat % self._sides == self._side
        for play in (only,) if only else plays_in(start[0][seat], so_far[1].bit_count()):
            after, trick = self._played(start, so_far, seat, play)
            if start[2][self._side] + play.bit_count() + HAND_SIZE * (left - 1) < TRICKS_TO_WIN:
                wins = False
            elif trick[0] < self._seats:
                wins = self._turn(after, trick, left)
            else:
                wins = self._trick_over(after, trick, left)
            if wins == is_ours:
                return wins
        return not is_ours

    def _trick_over(self, start: _Start, trick: _SoFar, left: int) -> bool:
        leader, tricks = self._scored(start, trick)
        if left == 1 or max(tricks) >= TRICKS_TO_WIN:
            return tricks[self._side] >= TRICKS_TO_WIN
        key = (self._refilled(start, leader, tricks, trick[1].bit_count()), left - 1)
        if (wins := self._known.get(key)) is None:
            wins = self._known[key] = self._turn(key[0], _NO_PLAYS, left - 1)
        return wins

    def _most_drawn(self, start: _Start, so_far: _SoFar, left: int) -> int:
        self.visited += 1
        most, seat = start[3], (start[1] + so_far[0]) % self._seats
        for play in plays_in(start[0][seat], so_far[1].bit_count()) if left > 1 else ():
            drawn = start[3] + play.bit_count() * self._seats
            if most >= drawn + HAND_SIZE * self._seats * (left - 2):
                continue
            after, trick = self._played(start, so_far, seat, play)
            if trick[0] < self._seats:
                most = max(most, self._most_drawn(after, trick, left))
                continue
            leader, tricks = self._scored(after, trick)
            if max(tricks) < TRICKS_TO_WIN:
                if drawn > len(self._stock):
                    return drawn
                after = self._refilled(after, leader, tricks, play.bit_count())
                most = max(most, self._most_drawn(after, _NO_PLAYS, left - 1))
        return most

    def _played(self, start: _Start, so_far: _SoFar, seat: int, play: int) -> tuple[_Start, _SoFar]:
        hands, leader, tricks, drawn = start
        count, head, head_seat, seven_led = so_far
        if not count:
            head, head_seat, seven_led = play, seat, bool(play & SEVEN_BITS)
        elif takes_over(play, head, seven_led, self._chain):
            head, head_seat = play, seat
        hands = (*hands[:seat], hands[seat] ^ play, *hands[seat + 1 :])
        return (hands, leader, tricks, drawn), (count + 1, head, head_seat, seven_led)

    def _scored(self, start: _Start, trick: _SoFar) -> tuple[int, tuple[int, ...]]:
        """Gives the next leader and each side's tricks, once `trick` is finished."""
        _, head, seat, seven_led = trick
        if not can_score(head, seven_led, self._sets_score):
            return start[1], start[2]
        tricks = list(start[2])
        tricks[seat % self._sides] += head.bit_count()
        return seat, tuple(tricks)

    def _refilled(self, start: _Start, leader: int, tricks: tuple[int, ...], size: int) -> _Start:
        hands, drawn = list(start[0]), start[3]
        for seat in range(leader - self._seats, leader):
            hands[seat] |= sum(self._stock[drawn : drawn + size])
            drawn += size
        return tuple(hands), leader, tricks, drawn
