"""Fresh variants of a question's tables, so that a small question set is not memorized."""

from __future__ import annotations

import random

from sqlglot import exp

from curriculum.synthesis.sampling import sample_rows
from curriculum.synthesis.ties import LIMITS, depends_on_ties
from multitab.prompt.encoding import Example, UnteachableError
from multitab.sql.execution import run
from multitab.sql.parsing import parse
from multitab.tables.database import Database
from multitab.tables.table import typed

_DRAWS = 5
_EMPTY_SHARE = 0.2


def with_distractors(
    gold: Database, whole: Database, max_columns: int, rng: random.Random
) -> Database:
    """The tables that a query reads among some that it does not, in a random order."""
    tables = list(gold.schema.tables)
    room = rng.triangular(0, max_columns, 0) - len(gold.schema.columns) / 2
    linked = {
        far
        for key in whole.schema.foreign_keys
        for near, far in ((key.table, key.parent_table), (key.parent_table, key.table))
        if gold.schema.find(near)
    }
    # Neighbours are the tables most easily mistaken for the right ones.
    others = [table for table in whole.schema.tables if table not in tables]
    for table in sorted(others, key=lambda table: rng.random() - 0.5 * (table.name in linked)):
        if len(table.columns) <= room:
            tables.append(table)
            room -= len(table.columns)
    rng.shuffle(tables)
    return whole.narrowed(tables)


def with_fewer_rows(sql: str, gold: Database, max_rows: int, rng: random.Random) -> Example:
    """The query over a sample of the rows: one, if a few draws find it, that gives an answer."""
    tree = parse(sql, gold.schema)
    wanted = {form for node in tree.find_all(exp.Literal) for form in (node.name, typed(node.name))}
    for draw in range(_DRAWS):
        database = sample_rows(gold, max_rows, rng, wanted).database
        answer = run(database, sql, LIMITS)
        is_telling = any(cell not in (0, None) for row in answer.rows for cell in row)
        may_be_empty = draw == 0 and rng.random() < _EMPTY_SHARE
        if (is_telling or may_be_empty) and not depends_on_ties(tree, answer, database):
            return Example(sql, database, sql, answer)
    raise UnteachableError("Every sample gave an empty or a tied answer.")
