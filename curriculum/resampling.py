"""Fresh variants of a question's tables, so that a small question set is not memorized."""

from __future__ import annotations

import random
from dataclasses import replace

from sqlglot import exp

from curriculum.synthesis.sampling import sample_rows
from curriculum.synthesis.ties import LIMITS, depends_on_ties
from multitab.prompt.encoding import Example, UnteachableError
from multitab.prompt.selection import named_tables
from multitab.sql.execution import run
from multitab.sql.parsing import parse
from multitab.tables.database import Database
from multitab.tables.schema import Schema, TableSchema
from multitab.tables.table import typed
from multitab.tables.words import STOP_STEMS, name_stems, stems

_DRAWS = 5
_EMPTY_SHARE = 0.2
_KEYLESS_SHARE = 0.05


def with_other_schema(sql: str, whole: Database, max_columns: int, rng: random.Random) -> Database:
    """The tables that a query reads among some that it does not, varied in order and columns."""
    schema = whole.schema
    needed = {table.name: table.columns for table in named_tables(parse(sql, schema), schema)}
    tables = [schema[name] for name in needed]
    room = rng.triangular(0, max_columns, 0) - sum(len(table.columns) for table in tables) / 2
    linked = {
        far
        for key in schema.foreign_keys
        for near, far in ((key.table, key.parent_table), (key.parent_table, key.table))
        if near in needed
    }
    keys = schema.key_columns
    share_kept, shuffles = rng.choice((1, 0.7, 0.5)), rng.random() < 0.3

    def varied(table: TableSchema) -> TableSchema:
        fixed = {*needed.get(table.name, table.columns[:1]), *table.primary_key}
        columns = [
            name
            for name in table.columns
            if name in fixed or (table.name, name) in keys or rng.random() < share_kept
        ]
        return table.with_columns(rng.sample(columns, len(columns)) if shuffles else columns)

    tables = [varied(table) for table in tables]
    # Neighbours are the tables most easily mistaken for the right ones.
    others = [varied(table) for table in schema.tables if table.name not in needed]
    for table in sorted(others, key=lambda table: rng.random() - 0.5 * (table.name in linked)):
        if len(table.columns) <= room:
            tables.append(table)
            room -= len(table.columns)
    rng.shuffle(tables)
    if rng.random() < _KEYLESS_SHARE:
        return replace(whole, schema=Schema(tuple(tables)))
    return whole.narrowed(tables)


def made_unanswerable(example: Example, other: Example, rng: random.Random) -> Example:
    """The question without a column that it names, or over another example's unrelated tables."""
    asked, schema = set(stems(example.query)) - STOP_STEMS, example.database.schema
    if rng.random() < 0.5:
        words = {
            w for column in other.database.schema.columns for n in column for w in name_stems(n)
        }
        if len(words & asked) <= 1 and not any(
            other.database.schema.find(t.name) for t in schema.tables
        ):
            return Example(example.query, other.database)
    elif example.sql:
        keys = schema.key_columns
        for table in named_tables(parse(example.sql, schema), schema):
            for name in table.columns:
                words = set(name_stems(name)) - name_stems(table.name) - STOP_STEMS
                rest = [column for column in schema.columns if column != (table.name, name)]
                is_alone = not any(words & name_stems(n) for column in rest for n in column)
                if words and words <= asked and is_alone and (table.name, name) not in keys:
                    shown = [
                        t.with_columns(c for c in t.columns if (t.name, c) in rest)
                        for t in schema.tables
                    ]
                    return Example(example.query, example.database.narrowed(shown))
    return example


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
