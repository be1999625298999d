"""Choosing among the outputs that the model proposes."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from multitab.errors import GenerationError, LimitError, MultiTabError, QueryError
from multitab.prompt.encoding import Prompt
from multitab.sql.comparison import same_rows
from multitab.sql.execution import Limits, check, run
from multitab.tables.database import Database
from multitab.tables.table import Table

if TYPE_CHECKING:
    from multitab.model.decoding import Hypothesis

Output = TypeVar("Output")


@dataclass
class Candidate:
    sql: str
    result: Table
    probability: float


def well_formed(
    prompt: Prompt[Output], hypotheses: Sequence[Hypothesis]
) -> Iterator[tuple[Output, float]]:
    """Each output that can be read, with its probability. Raises if there is none."""
    failures = []
    for steps, log_probability in hypotheses:
        try:
            yield prompt.read(steps), math.exp(log_probability)
        except GenerationError as error:
            failures.append(error)
    if not hypotheses:
        raise GenerationError(f"The model's output was cut off after {prompt.max_steps} steps.")
    if len(failures) == len(hypotheses):
        raise failures[0]


def valid_queries(
    prompt: Prompt[str], hypotheses: Sequence[Hypothesis], database: Database
) -> dict[str, float]:
    """The queries that SQLite can compile, likeliest first. None is run."""
    queries: dict[str, float] = {}
    with suppress(GenerationError):
        for sql, probability in well_formed(prompt, hypotheses):
            with suppress(QueryError):
                check(database, sql)
                queries[sql] = queries.get(sql, 0) + probability
    if not queries:
        raise GenerationError(
            "The model wrote no valid SQL for this question. Rephrase it, or ask in SQL."
        )
    return dict(sorted(queries.items(), key=lambda query: -query[1]))


def best_candidate(queries: dict[str, float], database: Database, limits: Limits) -> Candidate:
    """The likeliest query that runs. Others that give the same rows add to its probability."""
    best, failure = None, None
    for sql, probability in queries.items():
        try:
            result = run(database, sql, limits)
        except MultiTabError as error:
            if best is None and isinstance(error, LimitError):
                raise
            failure = failure or error
            continue
        if best is None:
            best = Candidate(sql, result, probability)
        elif same_rows(result, best.result, ordered=False):
            best.probability += probability
    if best is None:
        raise GenerationError(f"The SQL that the model wrote does not run. {failure}")
    return best
