"""Turning the model's probability for an answer into the chance that it is right."""

from __future__ import annotations

import math
from typing import NamedTuple

_EDGE = 1e-4


def log_odds(probability: float) -> float:
    probability = min(max(probability, _EDGE), 1 - _EDGE)
    return math.log(probability / (1 - probability))


class Calibration(NamedTuple):
    """Platt scaling. The default leaves a probability as it is."""

    slope: float = 1
    intercept: float = 0

    def __call__(self, probability: float) -> float:
        return 1 / (1 + math.exp(-self.slope * log_odds(probability) - self.intercept))
