"""Reordering the queries that the model proposes.

`benchmarks/ranking.py` fitted the weights, on the held-out Spider train databases and exercises.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

from multitab.candidates import Proposal

WEIGHTS = {
    "idle tables": -0.2,
    "unasked tables": -2.7,
    "unused names": -3.5,
    "unused values": -0.3,
    "misplaced values": -0.5,
    "repeated items": -0.7,
    "items out of order": -0.9,
    "unkeyed pairs": -1.9,
    "mistyped": -0.6,
    "unsaid numbers": -1.1,
    "unused numbers": -0.6,
    "outlying numbers": -1.4,
    "unjoined groups": -1.4,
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
