"""Finding the keys of tables that declare none, from their names and values."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from multitab.tables.database import Database, refusing_unreadable
from multitab.tables.key_columns import KeyColumn
from multitab.tables.key_names import EXACT, is_identifier, name_evidence, owns
from multitab.tables.schema import (
    ColumnId,
    ForeignKey,
    Schema,
    TableSchema,
)


class _Candidate(NamedTuple):
    rank: float
    child: KeyColumn
    parent: KeyColumn
    evidence: str
    is_named: bool


def _known(_: sqlite3.Connection) -> dict[object, Schema]:
    return {}


@refusing_unreadable()
def with_inferred_keys(database: Database) -> Database:
    """Adds primary keys where a table declares none, and foreign keys likewise."""
    schema, known = database.schema, database.derived(_known)
    if schema not in known:
        columns = [
            KeyColumn(database.connection, t, name) for t in schema.tables for name in t.columns
        ]
        declaring = {key.table for key in schema.foreign_keys if key.evidence == "declared"}
        settled = {pair[0] for key in schema.foreign_keys for pair in key.pairs} | schema.unrelated
        children = [c for c in columns if c.table.name not in declaring and c.id not in settled]
        keys = (*schema.foreign_keys, *_foreign_keys(children, columns, schema))
        tables = tuple(_with_primary_key(table, columns, keys) for table in schema.tables)
        known[schema] = replace(schema, tables=tables, foreign_keys=keys)
    return replace(database, schema=known[schema])


def _candidates(children: Sequence[KeyColumn], parent: KeyColumn) -> Iterator[_Candidate]:
    """The columns whose names or kind of values suggest this parent, and whose values it holds."""
    suggested = []
    for child in children:
        if child is not parent and (child.sample or child.is_empty):
            strength, reason = name_evidence(child.id, parent.id, parent.is_first)
            if (strength or child.may_match_by_values(parent)) and _is_directed(
                child, parent, strength
            ):
                suggested.append((child, strength, reason))
    if not suggested:
        return
    found = parent.holding({value for child, *_ in suggested for value in child.sample})
    is_leading = parent.is_first or parent.name in parent.table.primary_key
    for child, strength, reason in suggested:
        if child.is_empty or parent.is_empty:
            if strength == EXACT:
                yield _Candidate(strength, child, parent, f"{reason}; a table is empty", True)
            continue
        share = len(found.intersection(child.sample)) / len(child.sample)
        # The clearer the name, the more dangling references are tolerated.
        if share >= (0.5 if strength >= 2 else 0.9 if strength else 0.97):
            rank = strength + 2 * share + 0.3 * is_leading + 0.6 * owns(parent.id)
            evidence = f"{reason}; {share:.0%} of its values are there"
            yield _Candidate(rank, child, parent, evidence, is_named=strength > 0)


def _foreign_keys(
    children: Sequence[KeyColumn], columns: Sequence[KeyColumn], schema: Schema
) -> Iterator[ForeignKey]:
    """Each child's best parent."""
    candidates = [
        c for parent in columns if parent.may_be_unique for c in _candidates(children, parent)
    ]
    candidates.sort(key=lambda c: (-c.rank, c.child.id, c.parent.id))
    parents: dict[ColumnId, ColumnId] = dict(p for key in schema.foreign_keys for p in key.pairs)
    joined: set[frozenset[str]] = set()
    for _, child, parent, evidence, is_named in candidates:
        if child.id in parents or parent.id in parents or not parent.is_unique:
            continue
        if child.id in parents.values():
            continue
        # Between tables that names already join, equal values are only copies.
        tables = frozenset((child.table.name, parent.table.name))
        if is_named:
            joined.add(tables)
        elif tables in joined:
            continue
        parents[child.id] = parent.id
        yield ForeignKey.between(child.id, parent.id, evidence)


def _is_directed(child: KeyColumn, parent: KeyColumn, strength: float) -> bool:
    """A column that identifies its own table's rows refers to another only on strong evidence."""
    if not child.may_be_unique:
        return True
    if owns(child.id) and not owns(parent.id):
        return False
    if strength >= 2 or (child.is_distinctive and is_identifier(child.name)):
        return True
    return strength > 0 or (parent.is_first and not child.is_first)


def _with_primary_key(
    table: TableSchema, columns: Sequence[KeyColumn], keys: Sequence[ForeignKey]
) -> TableSchema:
    if table.primary_key:
        return table
    targets = {pair[1] for key in keys for pair in key.pairs}
    own = [column for column in columns if column.table is table]
    likely = [c for c in own if c.id in targets] + [c for c in own[:1] if is_identifier(c.name)]
    likely += [column for column in own if is_identifier(column.name) and owns(column.id)]
    key = next((column.name for column in likely if column.is_unique), None)
    return replace(table, primary_key=(key,)) if key else table
