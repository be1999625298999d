"""Reordering the queries that the model proposes.

`benchmarks/ranking.py` fitted the weights, on the held-out Spider train databases and exercises.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

from multitab.candidates import Proposal

WEIGHTS = {
    "idle tables": -1.2,
    "unasked tables": -1.7,
    "unused names": -1.4,
    "unused values": -1.6,
    "misplaced values": -0.6,
    "repeated items": -2.4,
    "items out of order": -0.6,
    "unkeyed pairs": -1.7,
    "mistyped": -0.7,
    "outlying numbers": -1.0,
    "unjoined groups": -1.1,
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
