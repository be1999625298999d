"""Finding the keys of tables that declare none, from their names and values."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from multitab.errors import SourceError
from multitab.tables.database import Database
from multitab.tables.key_names import is_identifier, name_evidence, owns
from multitab.tables.schema import (
    BOOLEAN,
    DATE,
    ColumnId,
    ForeignKey,
    Schema,
    TableSchema,
    fold,
    quote,
)
from multitab.tables.table import Cell, whole
from multitab.tables.words import name_stems

_SAMPLE_ROWS, _SAMPLE_VALUES = 2000, 300
_LONGEST_KEY = 100
_AMOUNTS = {
    "amount",
    "cost",
    "count",
    "price",
    "quantity",
    "salary",
    "size",
    "total",
    "year",
    "zip",
}


@dataclass
class _Column:
    connection: sqlite3.Connection
    table: TableSchema
    name: str

    @property
    def id(self) -> ColumnId:
        return ColumnId(self.table.name, self.name)

    def _select(self, items: str, rest: str = "", *parameters: object) -> list[tuple]:
        query = f"SELECT {items} FROM {quote(self.table.name)} {rest}".replace(
            "\0", quote(self.name)
        )
        return self.connection.execute(query, parameters).fetchall()

    @cached_property
    def _head(self) -> list[Cell]:
        return [cell for (cell,) in self._select("\0", f"LIMIT {_SAMPLE_ROWS}")]

    @cached_property
    def sample(self) -> list[str]:
        """Some of its distinct values, as text. Empty if they are not of a kind that keys are."""
        cells = [cell for cell in dict.fromkeys(self._head) if cell not in (None, "")]
        cells = list(map(whole, cells))
        if not all(isinstance(c, int | str) and len(str(c)) <= _LONGEST_KEY for c in cells):
            return []
        return list(map(str, cells[:: len(cells) // _SAMPLE_VALUES + 1]))

    @cached_property
    def may_be_unique(self) -> bool:
        return (
            bool(self.sample) and None not in self._head and len(set(self._head)) == len(self._head)
        )

    @cached_property
    def is_unique(self) -> bool:
        if not self.may_be_unique or len(self._head) < _SAMPLE_ROWS:
            return self.may_be_unique
        return bool(self._select("count(DISTINCT \0) = count(*)")[0][0])

    @cached_property
    def is_distinctive(self) -> bool:
        """Whether its values are unlikely to be in another column by chance."""
        kind = self.table.types[self.table.columns.index(self.name)]
        has_codes = all(len(v) >= 2 and not v.lstrip("-").isdigit() for v in self.sample)
        is_long = all(len(value) >= 4 for value in self.sample)
        return kind not in (DATE, BOOLEAN) and len(self.sample) >= 3 and (has_codes or is_long)

    def may_match_by_values(self, parent: _Column) -> bool:
        """Numbers must also be the parent's ids, and not the ids of the column's own table."""
        if self.table is parent.table or not (self.is_distinctive and parent.is_distinctive):
            return False
        are_ids = is_identifier(parent.name) and parent.name == parent.table.columns[0]
        is_amount = bool(name_stems(self.name) & _AMOUNTS)
        return not parent.sample[0].isdigit() or (
            are_ids and not is_amount and not self.may_be_unique
        )

    def holding(self, values: set[str]) -> set[str]:
        """Those of the values that it holds, found in one pass."""
        both = [*values, *(int(v) for v in values if v.isascii() and v.isdigit() and len(v) < 19)]
        found = self._select(
            "DISTINCT \0", "WHERE \0 IN (SELECT value FROM json_each(?))", json.dumps(both)
        )
        return {str(whole(cell)) for (cell,) in found}


def _known(_: sqlite3.Connection) -> dict[object, Schema]:
    return {}


def with_inferred_keys(database: Database) -> Database:
    """Adds primary keys where a table declares none, and foreign keys likewise."""
    schema, known = database.schema, database.derived(_known)
    if schema not in known:
        columns = [
            _Column(database.connection, t, name) for t in schema.tables for name in t.columns
        ]
        declaring = {key.table for key in schema.foreign_keys if key.evidence == "declared"}
        settled = {pair[0] for key in schema.foreign_keys for pair in key.pairs} | schema.unrelated
        children = [c for c in columns if c.table.name not in declaring and c.id not in settled]
        keys = (*schema.foreign_keys, *_foreign_keys(children, columns, schema))
        tables = tuple(_with_primary_key(table, columns, keys) for table in schema.tables)
        known[schema] = replace(schema, tables=tables, foreign_keys=keys)
    return replace(database, schema=known[schema])


def _foreign_keys(
    children: Sequence[_Column], columns: Sequence[_Column], schema: Schema
) -> Iterator[ForeignKey]:
    candidates: list[tuple[float, _Column, _Column, str, float]] = []
    for parent in (column for column in columns if column.may_be_unique):
        named = [
            (child, *name_evidence(child.id, parent.id, parent.name == parent.table.columns[0]))
            for child in children
            if child is not parent and child.sample
        ]
        named = [
            (child, strength, reason)
            for child, strength, reason in named
            if strength or child.may_match_by_values(parent)
        ]
        found = (
            parent.holding({value for child, *_ in named for value in child.sample})
            if named
            else set()
        )
        for child, strength, reason in named:
            share = len(found.intersection(child.sample)) / len(child.sample)
            if share >= (0.5 if strength >= 2 else 0.9 if strength else 0.97) and _is_directed(
                child, parent, strength
            ):
                is_first = (
                    parent.name == parent.table.columns[0]
                    or parent.name in parent.table.primary_key
                )
                rank = strength + 2 * share + 0.3 * is_first + 0.6 * owns(parent.id)
                evidence = f"{reason}; {share:.0%} of its values are there"
                candidates.append((rank, child, parent, evidence, strength))

    parents: dict[ColumnId, ColumnId] = dict(p for key in schema.foreign_keys for p in key.pairs)
    joined: set[frozenset[str]] = set()
    for _, child, parent, evidence, strength in sorted(
        candidates, key=lambda c: (-c[0], c[1].id, c[2].id)
    ):
        if child.id in parents or parent.id in parents or not parent.is_unique:
            continue
        if child.is_unique and child.id in parents.values():
            continue
        # Between tables that names already join, equal values are only copies.
        tables = frozenset((child.table.name, parent.table.name))
        if strength:
            joined.add(tables)
        elif tables in joined:
            continue
        parents[child.id] = parent.id
        yield ForeignKey(
            child.table.name, (child.name,), parent.table.name, (parent.name,), evidence
        )


def _is_directed(child: _Column, parent: _Column, strength: float) -> bool:
    """A column that identifies its own table's rows refers to another only on strong evidence."""
    if not child.may_be_unique:
        return True
    if owns(child.id) and not owns(parent.id):
        return False
    return (
        strength >= 2
        or (child.name != child.table.columns[0] and strength > 0)
        or (child.is_distinctive and is_identifier(child.name))
    )


def _with_primary_key(
    table: TableSchema, columns: Sequence[_Column], keys: Sequence[ForeignKey]
) -> TableSchema:
    if table.primary_key:
        return table
    targets = {pair[1] for key in keys for pair in key.pairs}
    own = [column for column in columns if column.table is table]
    likely = [c for c in own if c.id in targets] + [c for c in own[:1] if is_identifier(c.name)]
    likely += [column for column in own if is_identifier(column.name) and owns(column.id)]
    key = next((column.name for column in likely if column.is_unique), None)
    return replace(table, primary_key=(key,)) if key else table


def with_stated_keys(database: Database, statements: Sequence[str]) -> Database:
    """Applies statements such as `orders.buyer=customers.id`, or `orders.buyer=` for no key."""
    schema = database.schema
    columns = {fold(f"{table}.{name}"): ColumnId(table, name) for table, name in schema.columns}
    for statement in [statements] if isinstance(statements, str) else statements:
        left, sign, right = (part.strip() for part in statement.partition("="))
        child, parent = columns.get(fold(left)), columns.get(fold(right))
        if not sign or not child or (right and not parent):
            raise SourceError(
                f"Cannot use the key {statement!r}. Write table.column=parent.column, with names "
                f"from {schema.summary()}."
            )
        keys = [key for key in schema.foreign_keys if child not in dict(key.pairs)]
        if parent:
            keys.append(
                ForeignKey(child.table, (child.column,), parent.table, (parent.column,), "stated")
            )
        schema = Schema(schema.tables, tuple(keys), schema.unrelated | {child})
    return replace(database, schema=schema) if statements else database
