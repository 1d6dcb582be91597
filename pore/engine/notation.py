"""Reading cards, plays and tricks as people type them. It covers all 52 cards."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from .cards import Card
from .errors import AmbiguousNotationError, NotationError, excerpt
from .plays import Play
from .spellings import ONE_WORD, RANKS, SUITS, TWO_WORDS

_SIGNS = ("+", "!", ",", ";")
_TOKEN = re.compile(r"[+!,;]|[^\s+!,;-]+")
# Emoji selectors, zero-width characters and byte-order marks come along with pasted text.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200d\u2060\ufeff]")
_SEVEN_FELLER = re.compile(r"(seven)[ -](feller)", re.IGNORECASE)


def parse_trick(text: str) -> tuple[Play, ...]:
    """Gives the plays in `text`, in order. Whether they are legal is for a judge to say."""
    plays: list[Play] = []
    previous: Card | str = ","
    for token in _cards_and_signs(text):
        if previous == "+" and not isinstance(token, Card):
            raise NotationError("open-set", play=plays[-1])
        if isinstance(token, Card):
            if previous == "+":
                plays[-1] = Play((*plays[-1].cards, token), plays[-1].barks)
            else:
                plays.append(Play((token,)))
        elif token in "+!" and previous in (",", ";"):
            raise NotationError("stray-sign", sign=token)
        elif token == "!":
            if plays[-1].barks:
                raise NotationError("two-barks", play=plays[-1])
            plays[-1] = Play(plays[-1].cards, barks=True)
        previous = token
    return tuple(plays)


def parse_play(text: str) -> Play:
    plays = parse_trick(text)
    if len(plays) != 1:
        raise NotationError("not-one-play", text=excerpt(text))
    return plays[0]


def parse_cards(text: str) -> tuple[Card, ...]:
    """Reads cards that are not plays, such as a hand."""
    plays = parse_trick(text)
    for play in plays:
        if play.barks:
            raise NotationError("cards-only", play=play)
    return tuple(card for play in plays for card in play.cards)


def parse_card(text: str) -> Card:
    cards = parse_cards(text)
    if len(cards) != 1:
        raise NotationError("not-one-card", text=excerpt(text))
    return cards[0]


def write_trick(plays: Iterable[Play | Card]) -> str:
    return " ".join(map(str, plays))


def _cards_and_signs(text: str) -> Iterator[Card | str]:
    plain = _SEVEN_FELLER.sub(r"\1\2", _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)))
    tokens = (token for token in _TOKEN.findall(plain) if token.lower() not in ("the", "of"))
    for token in tokens:
        word = token.lower()
        if word in _SIGNS:
            yield word
        elif word in ONE_WORD:
            yield ONE_WORD[word]
        elif word in RANKS or word in SUITS:
            yield _card_of_halves(token, next(tokens, ","))
        else:
            raise _unreadable(token)
    yield ","


def _card_of_halves(first: str, second: str) -> Card:
    if card := TWO_WORDS.get((first.lower(), second.lower())):
        return card
    if not any(second.lower() in known for known in (_SIGNS, ONE_WORD, RANKS, SUITS)):
        raise _unreadable(f"{first} {second}")
    if first.lower() == "s":
        raise _unreadable(first)
    raise AmbiguousNotationError(
        "no-suit" if first.lower() in RANKS else "no-rank", text=excerpt(first)
    )


def _unreadable(token: str) -> NotationError:
    word = token.lower()
    if re.fullmatch("s[cshd]?|[cshd]s", word):
        return AmbiguousNotationError("letter-s", text=excerpt(token))
    if word.strip("r") in RANKS and len(word.strip("r")) == len(word) - 1:
        return AmbiguousNotationError("letter-r", text=excerpt(token))
    return NotationError("unreadable-card", text=excerpt(token))
