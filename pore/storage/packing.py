"""Large values as short text, since a browser gives a site only a few megabytes."""

import zlib
from base64 import b64decode, b64encode


def pack(raw: bytes) -> str:
    return b64encode(zlib.compress(raw)).decode()


def unpack(packed: str, most_bytes: int) -> bytes:
    """Unpacks at most `most_bytes`. Raises ValueError if the text is damaged."""
    try:
        return zlib.decompressobj().decompress(b64decode(packed), most_bytes)
    except zlib.error as error:
        raise ValueError("damaged") from error
