"""Choosing among the queries that the model proposes."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from multitab.errors import (
    AmbiguityError,
    GenerationError,
    LimitError,
    MultiTabError,
    QueryError,
    UnanswerableError,
)
from multitab.prompt.sql_prompt import SqlPrompt
from multitab.sql.comparison import same_rows
from multitab.sql.execution import Limits, check, run
from multitab.sql.pieces import to_pieces
from multitab.tables.database import Database
from multitab.tables.table import Table

if TYPE_CHECKING:
    from multitab.model.decoding import Hypothesis

_SURE_ENOUGH_TO_DECLINE = 0.8


@dataclass
class Candidate:
    sql: str
    result: Table
    probability: float


@dataclass
class Proposal:
    """A query that the model wrote and SQLite can compile."""

    sql: str
    probability: float
    signals: dict[str, float]


def proposals(
    prompt: SqlPrompt, hypotheses: Sequence[Hypothesis], database: Database
) -> list[Proposal]:
    """None is run."""
    queries: dict[str, float] = {}
    unanswerable, failure = 0.0, None
    for steps, probability in hypotheses:
        try:
            if (sql := prompt.read(steps)) is None:
                unanswerable += probability
            else:
                check(database, sql)
                queries[sql] = queries.get(sql, 0) + probability
        except (GenerationError, QueryError) as error:
            failure = failure or error
    if unanswerable > _SURE_ENOUGH_TO_DECLINE or (unanswerable and not queries):
        raise UnanswerableError(
            f"These tables do not seem to answer that. They hold {database.schema.summary()}."
        )
    if not queries:
        reason = f" {failure}" if failure else ""
        raise GenerationError(
            f"The model wrote no valid SQL. Rephrase the question, or ask in SQL.{reason}"
        )
    if len(queries) == 1:
        return [Proposal(sql, probability, {}) for sql, probability in queries.items()]
    return [
        Proposal(sql, probability, prompt.signals(to_pieces(sql, database.schema)))
        for sql, probability in queries.items()
    ]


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
    best, *others = sorted(found, key=lambda candidate: -candidate.probability)
    reordered = [other for other in others if _is_reordering(other.result, best.result)]
    best.probability += sum(other.probability for other in reordered)
    return [best, *(other for other in others if other not in reordered)]


def _is_reordering(table: Table, other: Table) -> bool:
    """Whether only the order of the columns differs."""
    if table.columns == other.columns or sorted(table.columns) != sorted(other.columns):
        return False
    places = [table.columns.index(name) for name in other.columns]
    rows = [tuple(row[place] for place in places) for row in table.rows]
    return same_rows(Table(other.columns, rows), other, ordered=False)
