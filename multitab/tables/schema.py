"""Names, types and keys of a set of tables."""

from __future__ import annotations

import string
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import NamedTuple

from multitab.tables.table import Table

BOOLEAN, DATE = "BOOLEAN INTEGER", "DATE TEXT"
"""Declared types for truth values, stored as 1 and 0, and for dates and times, as ISO text."""

FRAME = "frame"
"""The source of a table that was given in memory."""

_ASCII_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


def fold(name: str) -> str:
    """A name as SQLite compares it: only ASCII letters lose their case."""
    return name.lower() if name.isascii() else name.translate(_ASCII_LOWER)


def quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def unique_names(names: Iterable[str], blank: str) -> tuple[str, ...]:
    """Names that SQLite can tell apart. Only blanks and repeats change: `a, a` is `a, a_2`."""
    given = [" ".join(name.replace("\0", " ").split()) for name in names]
    reserved, taken = set(map(fold, given)), set()
    unique = []
    for place, name in enumerate(given, 1):
        if not name or fold(name) in taken:
            numbered = (f"{name or blank}_{number}" for number in count(2 if name else place))
            name = next(other for other in numbered if fold(other) not in reserved)
            reserved.add(fold(name))
        taken.add(fold(name))
        unique.append(name)
    return tuple(unique)


def declared_type(kinds: set[type]) -> str:
    """The SQL type of a column that holds these kinds of value. A mixed column has none."""
    kinds = kinds - {type(None)}
    if len(kinds) > 1:
        return ""
    return {int: "INTEGER", float: "REAL", bytes: "BLOB"}.get(next(iter(kinds), str), "TEXT")


class ColumnId(NamedTuple):
    table: str
    column: str


class Origin(NamedTuple):
    """Where a table came from, and how it was read."""

    source: str = ""
    details: Sequence[str] = ()
    notes: Sequence[str] = ()
    """What a user of its answers should know, such as a row that was left out."""
    doubts: Sequence[tuple[str, str]] = ()
    """Columns that arithmetic would misread, each with the reason."""


@dataclass(frozen=True)
class ForeignKey:
    table: str
    columns: tuple[str, ...]
    parent_table: str
    parent_columns: tuple[str, ...]
    evidence: str = field(default="declared", compare=False)

    @classmethod
    def between(cls, child: ColumnId, parent: ColumnId, evidence: str) -> ForeignKey:
        return cls(child.table, (child.column,), parent.table, (parent.column,), evidence)

    @property
    def pairs(self) -> list[tuple[ColumnId, ColumnId]]:
        """Each referring column, with the parent's column that it refers to."""
        return [
            (ColumnId(self.table, column), ColumnId(self.parent_table, parent))
            for column, parent in zip(self.columns, self.parent_columns, strict=True)
        ]


@dataclass(frozen=True)
class TableSchema:
    name: str
    columns: tuple[str, ...]
    types: tuple[str, ...]
    """Declared SQL types, which may be empty."""
    primary_key: tuple[str, ...] = ()
    origin: Origin = field(default=Origin(), compare=False)

    @classmethod
    def of(cls, name: str, table: Table) -> TableSchema:
        """The types that keep the table's cells as they are."""
        kinds = (set(map(type, table.column(index))) for index in range(len(table.columns)))
        return cls(name, table.columns, tuple(map(declared_type, kinds)))

    @cached_property
    def _by_name(self) -> dict[str, str]:
        return {fold(column): column for column in self.columns}

    def find(self, column: str) -> str | None:
        """The column's own spelling, if the table has it."""
        return self._by_name.get(fold(column))

    def with_columns(self, keep: Iterable[str]) -> TableSchema:
        """The table with these columns alone, in the order given."""
        types = dict(zip(self.columns, self.types, strict=True))
        columns = tuple(keep)
        key = self.primary_key if set(self.primary_key) <= set(columns) else ()
        kinds = tuple(types[name] for name in columns)
        return replace(self, columns=columns, types=kinds, primary_key=key)


@dataclass(frozen=True)
class Schema:
    tables: tuple[TableSchema, ...]
    foreign_keys: tuple[ForeignKey, ...] = ()
    unrelated: frozenset[ColumnId] = frozenset()
    """Columns for which no foreign key is to be inferred."""

    @cached_property
    def _by_name(self) -> dict[str, TableSchema]:
        return {fold(table.name): table for table in self.tables}

    def find(self, name: str) -> TableSchema | None:
        return self._by_name.get(fold(name))

    def __getitem__(self, name: str) -> TableSchema:
        return self._by_name[fold(name)]

    @cached_property
    def columns(self) -> list[ColumnId]:
        return [ColumnId(table.name, column) for table in self.tables for column in table.columns]

    @cached_property
    def parents(self) -> dict[ColumnId, ColumnId]:
        """The column that each foreign key's column refers to."""
        return dict(pair for key in self.foreign_keys for pair in key.pairs)

    @cached_property
    def key_columns(self) -> frozenset[ColumnId]:
        """Those at either end of a foreign key."""
        return frozenset(c for key in self.foreign_keys for pair in key.pairs for c in pair)

    def summary(self, most: int = 12) -> str:
        """Such as `city (name, size), shop (name)`, cut short if it is long."""

        def listed(items: Sequence[str]) -> str:
            rest = [f"and {len(items) - most} more"] if len(items) > most else []
            return ", ".join([*items[:most], *rest])

        return listed([f"{table.name} ({listed(table.columns)})" for table in self.tables])

    def with_tables(self, tables: Iterable[TableSchema]) -> Schema:
        """These tables, with the foreign keys whose columns they still hold."""
        kept = tuple(tables)
        columns = set(Schema(kept).columns)
        keys = [key for key in self.foreign_keys if all(map(columns.issuperset, key.pairs))]
        return Schema(kept, tuple(keys), self.unrelated)
