"""Seeds the static edition's deals and puzzles, as launch_server.py does a server's."""

from contextlib import suppress
from random import Random

from playwright.sync_api import Error

# Python asks the browser for 6 bytes to shuffle, 4 for a check-up, and pieces of 256 and 192 for
# each `Random()`. Each size has a stream of its own. Other sizes, such as a token's, stay random.
_SEED = """(seed) => {
  const plain = crypto.getRandomValues.bind(crypto);
  const states = new Map([4, 6, 192, 256].map((size) => [size, seed + size]));
  crypto.getRandomValues = (bytes) => {
    let state = states.get(bytes.byteLength);
    if (state === undefined) return plain(bytes);
    for (const index of bytes.keys()) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      bytes[index] = state >>> 24;
    }
    states.set(bytes.byteLength, state);
    return bytes;
  };
}"""


def worker_seeder(test):
    """Gives a listener for a page's new workers. Each worker of a test gets the next seed."""
    seeds = Random(test)

    def seed(worker):
        if worker.url.endswith("/worker.js"):
            with suppress(Error):  # A test may end a worker at any moment.
                worker.evaluate(_SEED, seeds.getrandbits(31))

    return seed
