"""Reordering the queries that the model proposes.

The weights were fitted on the held-out Spider train databases, by `benchmarks/ranking.py`.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

from multitab.candidates import Proposal

WEIGHTS = {
    "idle tables": -0.2,
    "unasked tables": -1.5,
    "unused names": -2.0,
    "unused values": -1.2,
    "misplaced values": -2.1,
    "repeated items": -1.8,
    "items out of order": -0.9,
    "unkeyed pairs": -2.2,
    "mistyped": -1.0,
}


def merit(proposal: Proposal) -> float:
    evidence = sum(weight * proposal.signals.get(name, 0) for name, weight in WEIGHTS.items())
    return math.log(proposal.probability) + evidence


def ranked(proposed: Sequence[Proposal]) -> dict[str, float]:
    """The queries, best first, sharing out the probability that the model gave them together."""
    merits = {proposal.sql: merit(proposal) for proposal in proposed}
    weights = {sql: math.exp(value - max(merits.values())) for sql, value in merits.items()}
    scale = sum(proposal.probability for proposal in proposed) / sum(weights.values())
    return {sql: weights[sql] * scale for sql in sorted(weights, key=lambda sql: -weights[sql])}
