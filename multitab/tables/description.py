"""What a set of tables holds, how it was read, and how it joins."""

from __future__ import annotations

from typing import Any

from multitab.tables.database import Database, refusing_unreadable
from multitab.tables.keys import with_inferred_keys
from multitab.tables.schema import BOOLEAN, DATE, TableSchema, quote
from multitab.tables.sources import Tables, open_tables

_PLAIN_NAMES = {BOOLEAN: "boolean", DATE: "date", "": "any"}


@refusing_unreadable()
def describe(tables: Tables) -> dict[str, Any]:
    """The `tables`, with their columns and types, and the `foreign_keys`, with their evidence."""
    database = with_inferred_keys(open_tables(tables))
    return {
        "tables": [_describe_table(table, database) for table in database.schema.tables],
        "foreign_keys": [
            {
                "table": child.table,
                "column": child.column,
                "parent_table": parent.table,
                "parent_column": parent.column,
                "evidence": key.evidence,
            }
            for key in database.schema.foreign_keys
            for child, parent in key.pairs
        ],
    }


def _describe_table(table: TableSchema, database: Database) -> dict[str, Any]:
    origin = table.origin
    (rows,) = database.connection.execute(f"SELECT count(*) FROM {quote(table.name)}").fetchone()
    return {
        "name": table.name,
        "rows": rows,
        "columns": [
            {"name": name, "type": _PLAIN_NAMES.get(kind, kind.lower())}
            for name, kind in zip(table.columns, table.types, strict=True)
        ],
        "primary_key": list(table.primary_key),
        "source": origin.source,
        "read_as": list(origin.details),
        "notes": [*origin.notes, *(f"{name!r} is text: {why}." for name, why in origin.doubts)],
    }
