"""Gradient descent on the network, from a memory of recent decisions."""

from itertools import pairwise

import numpy as np

from pore.bots.network import HOLDS, Floats, Weights, as_bytes, as_inputs

HIDDEN = (192, 96, 48)
OUTPUTS = 4
MEMORY = 400_000
BATCH = 512
EVENT_WEIGHT = 0.3  # of each event's loss, beside the value's
AVERAGING = 0.002
DECAY = 0.02

Target = tuple[float, bool, bool, bool]  # in the order of the network's outputs


class Learner:
    def __init__(self, inputs: int, seed: int) -> None:
        self._chance = np.random.default_rng(seed)
        self.weights: Weights = []
        for wide, narrow in pairwise((inputs, *HIDDEN, OUTPUTS)):
            matrix = self._chance.normal(0, wide**-0.5, (wide, narrow))
            self.weights += [matrix.astype(np.float32), np.zeros(narrow, np.float32)]
        # The running average plays better than any one step's weights, so it is what ships.
        self.average = [array.copy() for array in self.weights]
        self._momentum = [np.zeros_like(array) for array in self.weights]
        self._squares = [np.zeros_like(array) for array in self.weights]
        self._rows = np.zeros((MEMORY, inputs), np.uint8)
        self._targets = np.zeros((MEMORY, OUTPUTS), np.float32)
        self.remembered = 0
        self.steps = 0

    def predict(self, rows: list[bytes]) -> Floats:
        return self._forward(as_inputs(as_bytes(rows)))[-1]

    def remember(self, rows: list[bytes], targets: list[Target]) -> None:
        places = np.arange(self.remembered, self.remembered + len(rows)) % MEMORY
        self._rows[places], self._targets[places] = as_bytes(rows), targets
        self.remembered += len(rows)

    def step(self, rate: float) -> None:
        """One step of AdamW on a random batch."""
        batch = self._chance.integers(min(self.remembered, MEMORY), size=BATCH)
        gradients = self.gradients(as_inputs(self._rows[batch]), self._targets[batch])
        self.steps += 1
        unbiased = rate * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for array, gradient, momentum, squares, average in zip(
            self.weights, gradients, self._momentum, self._squares, self.average, strict=True
        ):
            gradient += 1e-12  # keeps idle weights clear of denormal numbers, which are slow
            momentum += 0.1 * (gradient - momentum)
            squares += 0.001 * (gradient * gradient - squares)
            array *= 1 - rate * DECAY
            array -= unbiased * momentum / (np.sqrt(squares) + 1e-7)
            average += max(AVERAGING, 1 / self.steps) * (array - average)

    def gradients(self, inputs: Floats, targets: Floats) -> Weights:
        """Of half the value's squared error plus the events' weighted cross-entropy."""
        *signals, outputs = self._forward(inputs)
        outputs[:, HOLDS:] = 0.5 + 0.5 * np.tanh(outputs[:, HOLDS:] / 2)
        error = (outputs - targets) / np.float32(len(inputs))
        error[:, HOLDS:] *= EVENT_WEIGHT
        gradients: Weights = []
        for layer, signal in reversed(list(enumerate(signals))):
            gradients[:0] = [signal.T @ error, error.sum(axis=0)]
            if layer:
                error = (error @ self.weights[2 * layer].T) * (signal > 0)
        return gradients

    def _forward(self, inputs: Floats) -> list[Floats]:
        signals = [inputs]
        for layer in range(0, len(self.weights), 2):
            signal = signals[-1] @ self.weights[layer]
            signal += self.weights[layer + 1]
            if layer + 2 < len(self.weights):
                np.maximum(signal, 0, out=signal)
            signals.append(signal)
        return signals
