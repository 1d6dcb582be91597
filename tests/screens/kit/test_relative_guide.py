import re
from pathlib import Path

import pytest

import pore.family
from pore.engine.calls import CALL_NAMES
from pore.engine.protocol import finished_trick
from pore.family.events import Noted
from pore.language.words import LANGUAGES, words_in
from pore.play.moments import Moment, Viewpoint
from pore.screens.kit.actions import OpenDialog
from pore.screens.kit.blocks import as_json
from pore.screens.kit.board import Board
from pore.screens.kit.cards import Painter
from pore.screens.kit.commentary import commentary, narration
from pore.screens.kit.guide import guide_to
from tests.family.tables import TABLES, after, dealt, random_game
from tests.tab import blocks_in


def moments(game, players, seed):
    """From every seat, each kind of thing that happens, is asked or is refused."""
    games, met = random_game(game, players, seed, bool(seed))[0], set()
    for before, now in zip((None, *games), games, strict=False):
        view = now.view(now.to_move or 0)
        kind = (
            tuple(getattr(e, "what", getattr(e, "why", type(e))) for e in now.events),
            view.question,
            frozenset(why for _, why in view.refusals),
            frozenset(
                getattr(move, "name", None) or (move.barks, len(move.cards)) for move in view.moves
            ),
        )
        if kind not in met:
            met.add(kind)
            for you in range(players):
                yield Moment(now, None, Viewpoint(you=you))
                if finished_trick(now.events):
                    yield Moment(now, before, Viewpoint(you=you))


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_everything_has_its_words_and_every_move_can_be_tapped(game, players):
    for moment in (each for seed in range(2) for each in moments(game, players, seed)):
        for words in map(words_in, LANGUAGES):
            board = Board(Painter(words), moment, lambda move: OpenDialog(move))
            guide = board.guide
            parts = [board.score(), board.reminders(), *board.draw(), *board.calls()]
            parts += [commentary(words, moment), narration(words, moment)]
            blocks = [block for part in as_json(parts) for block in blocks_in(part)]
            said = [b.get("text", "") + b.get("name", "") for b in blocks]
            said += [*guide.refusals().values(), guide.how_scored(), guide.left_with(0)]
            assert not re.search("[{}]|None|Pystykorva|Rakki|[Bb]ark|[Hh]auk", " ".join(said))
            if moment.ended and (question := guide.who_wins("trick")):
                assert question.solutions(()) == (str(moment.trick.winner),)
            tapped = {block["action"][1] for block in blocks if "action" in block}
            legal = moment.view.legal_moves() if moment.is_players_turn else ()
            assert tapped == set(map(str, legal))


def test_even_the_rarest_events_have_their_words():
    """Random play seldom meets a march or a hanging, so the rules' source is read too."""
    source = "".join(p.read_text("utf-8") for p in Path(pore.family.__file__).parent.rglob("*.py"))
    keys = {key.removesuffix(".you") for key in words_in("en").catalogue}
    reasons = r'(?:earn|_pay|_score|Stake)\([^\n]*"([\w-]+)"\)'
    wanted = {
        "noted": re.findall(r'Noted\("([\w-]+)"', source),
        "ask": re.findall(r'(?:asking\w*|offer\w*|Ask)\(\s*[^,]+, "([\w-]+)"', source),
        "why": re.findall(reasons, source) + re.findall(r'\(\d, "([\w-]+)"\)', source),
        "call": CALL_NAMES,
    }
    assert min(map(len, wanted.values())) > 10
    named = {f"relative.{section}.{name}" for section, names in wanted.items() for name in names}
    missing = {key for key in named - keys if key.replace("noted", "reminder") not in keys}
    assert missing == set()


def test_a_card_shown_to_a_partner_is_told_to_the_partner_alone():
    games = random_game("alkort", 4, 0)[0]
    game = next(g for g in games if any(getattr(e, "what", "") == "showed" for e in g.events))
    [shown] = [event for event in game.events if isinstance(event, Noted)]
    for you in range(4):
        news = " ".join(guide_to(words_in("en"), Moment(game, None, Viewpoint(you=you))).news())
        assert "showed" in news
        assert (shown.cards[0].symbol in news) == (you in shown.witnesses)


@pytest.mark.parametrize(
    ("trick", "you", "named"),
    [
        ("10D 8S 9C QD", 2, "10♦ Q♦"),
        ("KD 8S 3H JC", 1, "3♥ K♦"),  # The nearest rival, and no bystander that Pore rates highly.
        ("KD 8S 3H JC", 0, "3♥ K♦"),
        ("6H QD 2H KH", 1, "2♥ 6♥"),
        ("6H QD 2H KH", 3, "K♥ 6♥"),  # One's own card, if it had any hope.
        ("QD 3H KD 6H", 0, "3♥ Q♦"),
    ],
)
def test_the_sentence_under_a_trick_is_about_your_card_or_the_nearest_rival(trick, you, named):
    before = after(dealt("karnoffel", trick.replace(" ", "/"), chosen="H"), trick[:-3])
    moment = Moment(before.play(trick[-2:]), before, Viewpoint(you=you))
    _, why = guide_to(words_in("en"), moment).tell_trick(moment.trick)
    assert set(re.findall(r"\w+[♣♠♥♦]", why)) == set(named.split())
