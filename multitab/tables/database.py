"""A set of tables that SQLite can query."""

from __future__ import annotations

import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from multitab.errors import SourceError
from multitab.tables.schema import Schema, TableSchema, quote
from multitab.tables.table import Row, Table

Derived = TypeVar("Derived")


@contextmanager
def refusing_unreadable() -> Iterator[None]:
    """A SQLite file can turn out to be locked or damaged whenever it is read."""
    try:
        yield
    except sqlite3.Error as error:
        raise SourceError(f"SQLite cannot read the tables: {error}.") from error


class Store(threading.local):
    """Each thread's own connection to the data, so that one's query never holds up another's."""

    def __init__(self, open_connection: Callable[[], sqlite3.Connection]) -> None:
        self.connection = open_connection()
        self.derived: dict[object, Any] = {}


@dataclass(frozen=True, eq=False)
class Database:
    store: Store = field(repr=False)
    schema: Schema

    @property
    def connection(self) -> sqlite3.Connection:
        return self.store.connection

    @classmethod
    def from_tables(cls, tables: Mapping[str, Table], schema: Schema | None = None) -> Database:
        schema = schema or Schema(tuple(TableSchema.of(*named) for named in tables.items()))
        connection = connect(":memory:")
        for table in schema.tables:
            create_table(connection, table, tables[table.name].rows)
        return cls(Store(lambda: connection), schema)

    def only(self, names: Iterable[str]) -> Database:
        """A view of the same data that shows these tables alone."""
        return self.narrowed(self.schema[name] for name in names)

    def narrowed(self, tables: Iterable[TableSchema]) -> Database:
        return replace(self, schema=self.schema.with_tables(tables))

    @refusing_unreadable()
    def read(self, name: str, limit: int = -1) -> Table:
        """The columns that the schema shows, with the rows in stored order."""
        columns = self.schema[name].columns
        listed = ", ".join(map(quote, columns))
        # Without NOT INDEXED, SQLite may read from an index, in the index's order.
        query = f"SELECT {listed} FROM {quote(name)} NOT INDEXED LIMIT ?"
        return Table(columns, self.connection.execute(query, [limit]).fetchall())

    def derived(self, build: Callable[[sqlite3.Connection], Derived]) -> Derived:
        """Something built once from the data, such as an index, and shared by every view."""
        if build not in self.store.derived:
            self.store.derived[build] = build(self.connection)
        return self.store.derived[build]


def connect(location: str) -> sqlite3.Connection:
    connection = sqlite3.connect(location, uri=True, isolation_level=None, check_same_thread=False)
    connection.text_factory = lambda stored: stored.decode(errors="replace")
    return connection


def read_only_uri(path: Path) -> str:
    return f"{path.resolve().as_uri()}?mode=ro"


def connect_for_loading(path: Path) -> sqlite3.Connection:
    """A new file that is thrown away if loading fails, and so needs no journal."""
    connection = connect(path.resolve().as_uri())
    connection.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
    return connection


def create_table(connection: sqlite3.Connection, table: TableSchema, rows: Iterable[Row]) -> None:
    parts: Sequence[str] = [
        f"{quote(column)} {kind}" for column, kind in zip(table.columns, table.types, strict=True)
    ]
    if table.primary_key:
        parts = [*parts, f"PRIMARY KEY ({', '.join(map(quote, table.primary_key))})"]
    slots = ", ".join("?" * len(table.columns))
    with connection:
        connection.execute("BEGIN")
        connection.execute(f"CREATE TABLE {quote(table.name)} ({', '.join(parts)})")
        connection.executemany(f"INSERT INTO {quote(table.name)} VALUES ({slots})", rows)
