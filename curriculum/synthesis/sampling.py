"""Small copies of a database, with rows drawn so that its joins still match."""

from __future__ import annotations

import random
import sqlite3
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from multitab.tables.database import Database
from multitab.tables.schema import Schema, TableSchema
from multitab.tables.table import Cell, Table

_ROWS_READ = 2000
_ROWS_CONSIDERED = 300


@dataclass(frozen=True)
class Sample:
    """Tables that are small enough to hold, and to load into SQLite for each use."""

    schema: Schema
    tables: dict[str, Table]

    @cached_property
    def database(self) -> Database:
        return Database.from_tables(self.tables, self.schema)


def sample_rows(
    database: Database, max_rows: int, rng: random.Random, wanted: Collection[Cell] = ()
) -> Sample:
    """At most `max_rows` rows of each table, favouring those that join or hold a wanted value."""
    whole = {table.name: stored_rows(database, table) for table in database.schema.tables}
    holding = {
        name: {i for i, row in enumerate(table.rows) if any(cell in wanted for cell in row)}
        if wanted
        else set()
        for name, table in whole.items()
    }
    pairs = [pair for key in database.schema.foreign_keys for pair in key.pairs]
    pairs += [(parent, child) for child, parent in pairs]
    chosen: dict[str, Table] = {}
    while len(chosen) < len(whole):
        linked = {near.table for near, far in pairs if far.table in chosen}
        name = max(
            (name for name in whole if name not in chosen),
            key=lambda name: (name in linked, bool(holding[name]), rng.random()),
        )
        table, joining = whole[name], set()
        for near, far in pairs:
            if near.table == name and (other := chosen.get(far.table)):
                keys = set(other.column(other.columns.index(far.column)))
                cells = table.column(table.columns.index(near.column))
                joining |= {i for i, cell in enumerate(cells) if cell in keys}
        count = min(len(table.rows), rng.randint(max(max_rows // 4, 2), max_rows))
        some = rng.sample(range(len(table.rows)), min(len(table.rows), _ROWS_CONSIDERED))
        rows: dict[int, None] = {}
        for pool, share in ((holding[name], rng.uniform(0.1, 0.5)), (joining, 0.8), (some, 1)):
            fresh = sorted(set(pool) - set(rows))
            room = max(round(share * count), 1) - len(rows)
            rows |= dict.fromkeys(rng.sample(fresh, max(min(room, len(fresh)), 0)))
        chosen[name] = Table(table.columns, [table.rows[i] for i in sorted(rows)])
    return Sample(database.schema, {name: chosen[name] for name in whole})


def _read_tables(_: sqlite3.Connection) -> dict[TableSchema, Table]:
    return {}


def stored_rows(database: Database, table: TableSchema) -> Table:
    """The table's first rows, read once."""
    read = database.derived(_read_tables)
    if table not in read:
        read[table] = database.read(table.name, _ROWS_READ)
    return read[table]
