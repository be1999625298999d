"""Reading the schema of a SQLite file, which is opened read-only."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from pathlib import Path

from multitab.errors import SourceError
from multitab.tables.database import connect, read_only_uri
from multitab.tables.schema import ForeignKey, Origin, Schema, TableSchema


def read_schema(path: Path) -> Schema:
    try:
        with closing(connect(read_only_uri(path))) as connection:
            return schema_of(connection, Origin(str(path), ["SQLite"]))
    except sqlite3.Error as error:
        raise SourceError(f"Cannot read {path} as a SQLite database: {error}.") from error


def schema_of(connection: sqlite3.Connection, origin: Origin) -> Schema:
    schema = Schema(tuple(_tables(connection, origin)))
    keys = [key for table in schema.tables for key in _keys(connection, table, schema)]
    return Schema(schema.tables, tuple(dict.fromkeys(keys)))


def _tables(connection: sqlite3.Connection, origin: Origin) -> Iterator[TableSchema]:
    import sqlite_utils

    database = sqlite_utils.Database(connection, execute_plugins=False)
    for name in (*database.table_names(), *database.view_names()):
        if name.startswith("sqlite_"):
            continue
        try:
            # Unlike table_info, table_xinfo lists generated columns.
            columns = connection.execute(
                "SELECT name, type, pk FROM pragma_table_xinfo(?) WHERE hidden != 1", [name]
            ).fetchall()
        except sqlite3.OperationalError:
            continue  # A broken view, or a table of an absent extension: no query can read it.
        names, types, _ = zip(*columns, strict=True)
        key = tuple(column for column, _, place in sorted(columns, key=lambda c: c[2]) if place)
        yield TableSchema(name, names, types, key, origin)


def _keys(
    connection: sqlite3.Connection, table: TableSchema, schema: Schema
) -> Iterator[ForeignKey]:
    """Declared foreign keys, less those that name an absent table or column."""
    declared = connection.execute(
        'SELECT id, "table", "from", "to" FROM pragma_foreign_key_list(?) ORDER BY id DESC, seq',
        [table.name],
    ).fetchall()
    for (_, parent_name), parts in groupby(declared, key=lambda part: part[:2]):
        _, _, columns, targets = zip(*parts, strict=True)
        if parent := schema.find(parent_name):
            named = parent.primary_key if None in targets else targets
            found = tuple(filter(None, map(parent.find, named)))
            if len(found) == len(columns):
                yield ForeignKey(table.name, columns, parent.name, found)
