"""A small dense network, from rows of features to what each move is worth."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .features import ONE

Floats = NDArray[np.float32]
Weights = list[Floats]  # each layer's matrix, then its bias

WEIGHTS_FILE = Path(__file__).with_name("master.npz")
# The network gives the counters to come, and then the log odds of three events. The last two only
# help it to learn.
VALUE, HOLDS, WINS_TRICK, WINS_DEAL = range(4)


def as_bytes(rows: Sequence[bytes]) -> NDArray[np.uint8]:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)


def as_inputs(rows: NDArray[np.uint8]) -> Floats:
    return np.multiply(rows, np.float32(1 / ONE), dtype=np.float32)


def evaluate(rows: Sequence[bytes], weights: Weights) -> list[list[float]]:
    """Gives the network's outputs for each of one turn's moves."""
    signal = as_inputs(as_bytes(rows))
    for layer in range(0, len(weights), 2):
        # Unlike @, einsum never calls BLAS, which would wake a thread on every core.
        signal = np.einsum("mi,io->mo", np.maximum(signal, 0), weights[layer]) + weights[layer + 1]
    outputs: list[list[float]] = signal.tolist()
    return outputs


def save(weights: Weights, path: Path) -> None:
    with path.open("wb") as file:
        np.savez(file, *(array.astype(np.float16) for array in weights))


@cache
def load(path: Path = WEIGHTS_FILE) -> Weights:
    with np.load(path, allow_pickle=False) as arrays:
        return [arrays[name].astype(np.float32) for name in arrays.files]
