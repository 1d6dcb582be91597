"""A relative's game as an immutable value: `play` returns the next one."""

from dataclasses import dataclass, replace

from pore.engine.calls import PASS, READY, Call, Move, parse_move
from pore.engine.cards import Card
from pore.engine.errors import IllegalMoveError, RulesError
from pore.engine.plays import Play
from pore.engine.shuffling import checked_seed, lot

from .events import seen_from
from .rankings import hand_order
from .state import State
from .tricks import RelativeTrick
from .variant import Variant, accounted_for
from .variants import VARIANTS
from .view import RelativeView


@dataclass(frozen=True, slots=True)
class RelativeGame(State):
    @property
    def variant(self) -> Variant:
        return VARIANTS[self.id]

    @property
    def to_move(self) -> int | None:
        if self.score:
            return None
        return self.ask.seat if self.ask else self.on_turn

    def legal_moves(self) -> tuple[Move, ...]:
        if self.score:
            return ()
        if self.ask:
            return self.ask.calls
        variant = self.variant
        plays = [play for play in variant.plays(self) if not variant.refusal(self, play)]
        if variant.are_risks_open(self):
            known = accounted_for(self)
            plays += [
                Play(play.cards, barks=True)
                for play in plays
                if variant.may_announce(self.trick, play, known)
            ]
        return (*plays, *variant.calls(self))

    def play(self, move: Move | Card | str) -> "RelativeGame":
        """Makes a move, and then whatever follows by itself, up to the next seat's move."""
        return self._play(_as_move(move), self.legal_moves())

    def replay(self, move: str) -> "RelativeGame":
        """Plays a recorded move, even one that an earlier release wrongly allowed."""
        withdrawn = self.ask.withdrawn if self.ask else ()
        return self._play(parse_move(move), (*self.legal_moves(), *withdrawn))

    def _play(self, move: Move, allowed: tuple[Move, ...]) -> "RelativeGame":
        if (seat := self.to_move) is None:
            raise IllegalMoveError("game-over", play=move)
        legal = next((each for each in allowed if _is_same(each, move)), None)
        if legal is None:
            raise self._refusal(seat, move)
        game = replace(self, ask=None, events=())
        if self.ask and legal in (PASS, READY) and self.ask.offer:
            game = game.declined(seat) if legal == PASS else game
            return self.variant.offer_next(game, self.ask.offer)
        if legal == READY:
            return game
        if isinstance(legal, Call):
            return self.variant.answer(game, seat, legal, self.ask)
        return self.variant.lay(game, legal)

    def view(self, seat: int) -> RelativeView:
        if type(seat) is not int or not 0 <= seat < self.seats:
            raise RulesError("no-seat", seat=seat, most=self.seats - 1)
        variant, is_asked = self.variant, seat == self.to_move
        is_hidden = self.ask and self.ask.is_secret and not is_asked
        hand = tuple(sorted(self.hands[seat], key=hand_order(self.id, self.chosen).__getitem__))
        moves = self.legal_moves() if is_asked else ()
        seen = [s for s in self.sightings if s.witnesses is None or seat in s.witnesses]
        return RelativeView(
            game=self.id,
            seat=seat,
            seats=self.seats,
            sides=self.sides,
            hand=hand,
            counts_as=tuple(pair for pair in self.counts_as if pair[0] in hand),
            hand_sizes=tuple(map(len, self.hands)),
            known=tuple(tuple(s.card for s in seen if s.seat == n) for n in range(self.seats)),
            to_move=self.on_turn if is_hidden else self.to_move,
            question=self.ask.question if self.ask and is_asked else "",
            moves=moves,
            is_automatic=is_asked and variant.is_automatic(self),
            refusals=self._refusals(moves) if is_asked and not self.ask else (),
            deal_number=self.deal_number,
            dealer=self.dealer,
            order=self.order,
            trick=self.trick,
            face_down=(self.face_down if seat == self.leader else True)
            if self.face_down
            else False,
            chosen=self.chosen,
            exposed=self.exposed,
            gone=self.gone,
            stock_size=len(self.stock),
            tricks=self.tricks,
            tricks_to_win=variant.tricks_to_win,
            points=self.points,
            standing=tuple(variant.standing(self, side) for side in range(self.sides)),
            reminders=tuple(r for r in variant.reminders(self) if seat in (r.witnesses or [seat])),
            events=seen_from(seat, self.events),
            winners=self.winners,
            score=self.score,
            single_deal=self.single_deal,
            is_held_up=bool(self.ask and not is_hidden),
            taken=self.taken,
            are_risks_open=variant.are_risks_open(self),
            lacks=self.lacks,
        )

    def _refusals(self, moves: tuple[Move, ...]) -> tuple[tuple[Card, str], ...]:
        playable = {card for move in moves if isinstance(move, Play) for card in move.cards}
        reasons = {
            card: reason
            for play in reversed(self.variant.plays(self))
            if not playable.issuperset(play.cards) and (reason := self.variant.refusal(self, play))
            for card in play.cards
            if card not in playable
        }
        return tuple(reasons.items())

    def _refusal(self, seat: int, move: Move) -> IllegalMoveError:
        legal = ", ".join(map(str, self.legal_moves()))
        return IllegalMoveError("not-on-offer", move=move, seat=seat, moves=legal)


def new_relative(
    game: str,
    seed: int | None = None,
    *,
    players: int | None = None,
    single_deal: bool = False,
    asks_everyone: bool = False,
) -> RelativeGame:
    """Starts a game. `seed` fixes the dealer and every shuffle, and is random if left out."""
    if not isinstance(game, str) or game not in VARIANTS:
        raise RulesError("no-playable-game", game=game, games=", ".join(VARIANTS))
    variant = VARIANTS[game]
    seats = variant.tables[0] if players is None else players
    if type(seats) is not int or seats not in variant.tables:
        raise RulesError(
            "no-such-table", game=game, tables=", ".join(map(str, variant.tables)), value=players
        )
    seed = checked_seed(seed)
    start = RelativeGame(
        id=game,
        seats=seats,
        seed=seed,
        single_deal=single_deal,
        asks_everyone=asks_everyone,
        dealer=lot(seed, seats),
        points=(0,) * sides_at(seats),
        trick=RelativeTrick(game, seats),
        memo=variant.memo,
    )
    return variant.deal(start)


def sides_at(seats: int) -> int:
    """Three players each play alone. Any other table has two sides, seated alternately."""
    return 3 if seats == 3 else 2


def _as_move(move: object) -> Move:
    if isinstance(move, Play | Call):
        return move
    if isinstance(move, Card):
        return Play((move,))
    if isinstance(move, str):
        return parse_move(move)
    raise IllegalMoveError("not-a-move", value=move)


def _is_same(legal: Move, move: Move) -> bool:
    """Compares two moves without regard to the order in which their cards were typed."""
    if isinstance(legal, Call) and isinstance(move, Call):
        return (legal.name, legal.seat, sorted(legal.cards)) == (
            move.name,
            move.seat,
            sorted(move.cards),
        )
    return legal == move
