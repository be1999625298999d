"""Reordering the queries that the model proposes.

The weights were fitted on the held-out Spider train databases, by `benchmarks/ranking.py`.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

from multitab.candidates import Proposal
from multitab.parts import Parts
from multitab.prompt.question_prompt import query_source, question_target
from multitab.tables.database import Database

_MOST_RIVALS, _CLOSE = 3, 2.5
ASKED_BACK = "question's log-likelihood"
WEIGHTS = {
    ASKED_BACK: 0.14,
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


def ask_back(asked: Sequence[tuple[str, Database, Sequence[Proposal]]], parts: Parts) -> None:
    """Where queries are close, note how likely the model is to say each as the question did.

    The signal is the gain over the least likely of them, so a query that is not asked has none.
    """
    contests = [
        (question, database.schema, rivals)
        for question, database, proposed in asked
        if len(rivals := _rivals(proposed)) > 1
    ]
    if not (contests and "question" in parts):
        return
    tokenizer = parts["question"].tokenizer
    pairs = [
        (query_source(rival.pieces, schema, tokenizer), question_target(question, tokenizer))
        for question, schema, rivals in contests
        for rival in rivals
    ]
    likelihoods = iter(parts.log_likelihoods("question", pairs))
    for *_, rivals in contests:
        own = [next(likelihoods) for _ in rivals]
        for rival, likelihood in zip(rivals, own, strict=True):
            rival.signals[ASKED_BACK] = likelihood - min(own)


def _rivals(proposed: Sequence[Proposal]) -> list[Proposal]:
    best = sorted(proposed, key=merit, reverse=True)[:_MOST_RIVALS]
    return [proposal for proposal in best if merit(proposal) > merit(best[0]) - _CLOSE]


def merit(proposal: Proposal) -> float:
    evidence = sum(weight * proposal.signals.get(name, 0) for name, weight in WEIGHTS.items())
    return math.log(proposal.probability) + evidence


def ranked(proposed: Sequence[Proposal]) -> dict[str, float]:
    """The queries, best first, sharing out the probability that the model gave them together."""
    merits = {proposal.sql: merit(proposal) for proposal in proposed}
    weights = {sql: math.exp(value - max(merits.values())) for sql, value in merits.items()}
    scale = sum(proposal.probability for proposal in proposed) / sum(weights.values())
    return {sql: weights[sql] * scale for sql in sorted(weights, key=lambda sql: -weights[sql])}
