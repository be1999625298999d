"""Opening the tables that a user gives."""

from __future__ import annotations

from pathlib import Path

from multitab.tables.database import Database, connect
from multitab.tables.schema import TableSchema
from multitab.tables.sqlite_files import read_only_uri, read_schema
from multitab.tables.table import Table

Tables = object
def open_tables(path: Path) -> Database:
    if isinstance(path, Database): return path
    return Database(connect(read_only_uri(path)), read_schema(path))


def infer_schema(name: str, table: Table) -> TableSchema:
    raise NotImplementedError
