"""The keys that a browser has imported, beside its own token. Each opens what it opened before."""

from pore.storage.store import Store

from .codes import TOKEN_KEY, Token, hashed

IMPORTED_KEY = "room-key/"  # The token's hash follows.


def imported_tokens(store: Store) -> tuple[str, ...]:
    keys = sorted(key for key in store.entries if key.startswith(IMPORTED_KEY))
    return tuple(token.secret for key in keys if (token := store.read(key, Token)))


def add_token(store: Store, token: Token) -> None:
    """A browser keeps its own token, since it may be in rooms that the other never saw."""
    own = store.read(TOKEN_KEY, Token)
    if own is None:
        store.write(TOKEN_KEY, token)
    elif own != token:
        store.write(IMPORTED_KEY + hashed(token.secret), token)
