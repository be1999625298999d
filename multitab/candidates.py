"""Choosing among the outputs that the model proposes."""

from __future__ import annotations

import math
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, TypeVar

from multitab.errors import (
    AmbiguityError,
    GenerationError,
    LimitError,
    MultiTabError,
    QueryError,
    UnanswerableError,
)
from multitab.prompt.encoding import Prompt
from multitab.prompt.sql_prompt import SqlPrompt
from multitab.sql.comparison import same_rows
from multitab.sql.execution import Limits, check, run
from multitab.tables.database import Database
from multitab.tables.table import Table

if TYPE_CHECKING:
    from multitab.model.decoding import Hypothesis

Output = TypeVar("Output")
_SURE_ENOUGH_TO_DECLINE = 0.8


@dataclass
class Candidate:
    sql: str
    result: Table
    probability: float


def well_formed(
    prompt: Prompt[Output], hypotheses: Sequence[Hypothesis]
) -> Iterator[tuple[Output, Hypothesis]]:
    """Each output that can be read, with its hypothesis. Raises if there is none."""
    failures = []
    for hypothesis in hypotheses:
        try:
            yield prompt.read(hypothesis.steps), hypothesis
        except GenerationError as error:
            failures.append(error)
    if not hypotheses:
        raise GenerationError("The model did not finish its table. Use execute mode.")
    if len(failures) == len(hypotheses):
        raise failures[0]


def valid_queries(
    prompt: Prompt[str | None], hypotheses: Sequence[Hypothesis], database: Database
) -> dict[str, float]:
    """The queries that SQLite can compile, likeliest and most plausible first. None is run."""
    queries: dict[str, float] = {}
    unanswerable = total = 0.0
    assert isinstance(prompt, SqlPrompt)
    with suppress(GenerationError):
        for sql, (_, probability) in well_formed(prompt, hypotheses):
            if sql is None:
                unanswerable += probability
                continue
            with suppress(QueryError):
                check(database, sql)
                weight = probability * math.exp(prompt.plausibility(sql))
                queries[sql] = queries.get(sql, 0) + weight
                total += probability
    if unanswerable > _SURE_ENOUGH_TO_DECLINE or (unanswerable and not queries):
        raise UnanswerableError(
            f"These tables do not seem to answer that. They hold {database.schema.summary()}."
        )
    if not queries:
        raise GenerationError(
            "The model wrote no valid SQL for this question. Rephrase it, or ask in SQL."
        )
    scale = total / sum(queries.values())
    return {sql: queries[sql] * scale for sql in sorted(queries, key=lambda sql: -queries[sql])}


def readings(queries: dict[str, float], database: Database, limits: Limits) -> list[Candidate]:
    """The different results of the queries that run, likeliest first.

    Queries that give the same rows pool their probability, unless they merely agree on nothing.
    """
    found: list[Candidate] = []
    failure = None
    for sql, probability in queries.items():
        began = time.monotonic()
        try:
            result = run(database, sql, limits)
        except MultiTabError as error:
            if not found and isinstance(error, LimitError | AmbiguityError):
                raise
            failure = failure or error
            continue
        if not found:
            # The runners-up refine the confidence, and may not cost much more than the answer.
            limits = replace(limits, seconds=min(limits.seconds, 0.5 + time.monotonic() - began))
        is_telling = any(cell not in (None, 0) for row in result.rows for cell in row)
        same = (c for c in found if is_telling and same_rows(result, c.result, ordered=False))
        if twin := next(same, None):
            twin.probability += probability
        else:
            found.append(Candidate(sql, result, probability))
    if not found:
        raise GenerationError(f"The SQL that the model wrote does not run. {failure}")
    return sorted(found, key=lambda candidate: -candidate.probability)
