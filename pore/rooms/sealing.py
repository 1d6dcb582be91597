"""Sealing a file with a secret that the database never sees. Only a server loads this."""

import hmac
import zlib
from base64 import urlsafe_b64encode

from cryptography.fernet import Fernet, InvalidToken


def name_for(secret: str) -> str:
    """A row is found by this name, which tells nothing of the key."""
    return _derived(secret, b"name").hex()[:32]


def seal(secret: str, raw: bytes) -> str:
    return _cipher(secret).encrypt(zlib.compress(raw, level=1)).decode()


def unseal(secret: str, sealed: str) -> bytes | None:
    """Gives None if the row has been damaged."""
    try:
        return zlib.decompress(_cipher(secret).decrypt(sealed.encode()))
    except InvalidToken:
        return None


def _cipher(secret: str) -> Fernet:
    return Fernet(urlsafe_b64encode(_derived(secret, b"key")))


def _derived(secret: str, purpose: bytes) -> bytes:
    return hmac.digest(secret.encode(), purpose, "sha256")
