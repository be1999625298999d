"""Foreign keys that a user states."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from multitab.errors import SourceError
from multitab.tables.database import Database
from multitab.tables.schema import (
    ColumnId,
    ForeignKey,
    Schema,
    fold,
)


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
            keys.append(ForeignKey.between(child, parent, "stated"))
        schema = Schema(schema.tables, tuple(keys), schema.unrelated | {child})
    return replace(database, schema=schema) if statements else database
