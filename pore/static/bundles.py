"""Many files as one download, in parts. web/static/bundles.js reads it.

A bundle is gzipped here, since a plain file server may compress nothing. Inside, a line of JSON
lists each file's name and size, and their contents follow.
"""

import gzip
import json
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256

PART_BYTES = 400_000  # An interrupted download loses no more than this of each bundle.


def bundle(name: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Returns the parts in order, by their addresses, which hold a fingerprint."""
    paths = sorted(files)
    index = json.dumps([[path, len(files[path])] for path in paths]).encode()
    packed = gzip.compress(b"".join((index, b"\n", *(files[path] for path in paths))), mtime=0)
    starts, fingerprint = range(0, len(packed), PART_BYTES), sha256(packed).hexdigest()[:12]
    return {
        f"files/{fingerprint}/{name}-{number}.bin": packed[start : start + PART_BYTES]
        for number, start in enumerate(starts, 1)
    }


def describe(files: Mapping[str, bytes]) -> list[dict[str, object]]:
    """Says what a browser needs in order to fetch each file, and to know that it is whole."""
    return [
        {
            "href": href,
            "bytes": len(content),
            "integrity": f"sha256-{b64encode(sha256(content).digest()).decode()}",
        }
        for href, content in files.items()
    ]
