"""Running one read-only query within limits."""

from __future__ import annotations

import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import accumulate

from sqlglot import exp

from multitab.errors import LimitError, MultiTabError, QueryError
from multitab.sql.doubts import refuse_doubtful
from multitab.sql.parsing import parse
from multitab.tables.database import Database
from multitab.tables.schema import Schema
from multitab.tables.table import Row, Table

_READING = {
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
}
_BYTES_PER_CELL = 64


@dataclass(frozen=True)
class Limits:
    """What one query may use."""

    seconds: float = 60
    result_megabytes: float = 300
    """Text and blobs count by their length, plus 64 bytes for every cell."""
    cell_megabytes: float = 20
    query_characters: int = 100_000
    nesting: int = 30
    """How deep parentheses may go."""

    def check_query(self, query: str) -> None:
        if len(query) > self.query_characters:
            raise LimitError(f"The query is over {self.query_characters:,} characters.")
        if query.count("(") > self.nesting:
            marks = re.findall(r"""'[^']*'|"[^"]*"|[()]""", query)
            if max(accumulate((mark == "(") - (mark == ")") for mark in marks)) > self.nesting:
                raise LimitError(f"The query is nested over {self.nesting} deep.")


DEFAULT_LIMITS = Limits()


def run(database: Database, sql: str, limits: Limits = DEFAULT_LIMITS) -> Table:
    """The answer to a query, with the headers that SQLite gives it."""
    if '"' in sql:
        check(database, sql, limits)
    limits.check_query(sql)
    refuse_doubtful(sql, database.schema)
    with _guarded(database, sql, limits) as cursor:
        cursor.execute(sql)
        if cursor.description is None:
            raise QueryError("The SQL holds no query.")
        rows: list[Row] = []
        room = limits.result_megabytes * 1e6
        for row in cursor:
            rows.append(row)
            room -= _BYTES_PER_CELL * len(row)
            for cell in row:
                if isinstance(cell, str | bytes):
                    room -= len(cell)
            if room < 0:
                raise LimitError(
                    f"The result is over {limits.result_megabytes:g} MB. "
                    "Narrow the query, or raise the limit."
                )
        return Table(tuple(column[0] for column in cursor.description), rows)


def check(database: Database, sql: str, limits: Limits = DEFAULT_LIMITS) -> None:
    """Refuse a query that cannot run, without running it."""
    limits.check_query(sql)
    with _guarded(database, sql, limits) as cursor:
        cursor.execute(f"EXPLAIN {sql}")
        if '"' in sql:
            cursor.execute(f"EXPLAIN {_with_strict_names(sql, database.schema)}")


def _with_strict_names(sql: str, schema: Schema) -> str:
    """SQLite takes a misspelt "name" for a string, but reports a misspelt `name`."""
    names = [column.this for column in parse(sql, schema).find_all(exp.Column)]
    placed = [name for name in names if "start" in name.meta]
    for name in sorted(placed, key=lambda name: -name.meta["start"]):
        start, end = name.meta["start"], name.meta["end"]
        if sql[start] == '"':
            sql = f"{sql[:start]}`{name.name.replace('`', '``')}`{sql[end + 1 :]}"
    return sql


@contextmanager
def _guarded(database: Database, sql: str, limits: Limits) -> Iterator[sqlite3.Cursor]:
    connection = database.connection
    deadline = time.monotonic() + limits.seconds
    connection.set_authorizer(_authorize)
    connection.set_progress_handler(lambda: time.monotonic() > deadline, 10_000)
    longest = min(int(limits.cell_megabytes * 1e6), 2**31 - 1)
    usual_length = connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, longest)
    cursor = connection.cursor()
    try:
        yield cursor
    except MemoryError as error:
        raise LimitError("The query needs more memory than there is. Narrow it.") from error
    except (sqlite3.Error, UnicodeError) as error:
        if str(error) == "interrupted" and time.monotonic() <= deadline:
            raise KeyboardInterrupt from None  # sqlite3 swallows one raised in the handler.
        raise _explain(str(error), database.schema, limits) from error
    finally:
        cursor.close()
        connection.set_authorizer(None)
        connection.set_progress_handler(None, 0)
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, usual_length)


def _authorize(action: int, first: str | None, second: str | None, *_: str | None) -> int:
    # Opening json_each asks to update the schema table, which SQLite itself keeps read-only.
    opens_function = action == sqlite3.SQLITE_UPDATE and first == "sqlite_master"
    loads_code = action == sqlite3.SQLITE_FUNCTION and second == "load_extension"
    allowed = (action in _READING or opens_function) and not loads_code
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


def _explain(message: str, schema: Schema, limits: Limits) -> MultiTabError:
    if message == "interrupted":
        return LimitError(
            f"The query ran for over {limits.seconds:g} s. Narrow it, or raise the limit."
        )
    if message == "string or blob too big":
        return LimitError(f"A value is over {limits.cell_megabytes:g} MB. Raise the limit.")
    if re.match("not authorized|authorization denied|You can only execute one", message):
        return QueryError("Only a single read-only query (SELECT) can run.")
    if missing := re.fullmatch(r"no such (table|column): (.*)", message, re.DOTALL):
        kind, name = missing.groups()
        tables = [table.name for table in schema.tables]
        known = tables if kind == "table" else [column for _, column in schema.columns]
        spellings = {known_name.lower(): known_name for known_name in known}
        near = get_close_matches(name.rpartition(".")[2].lower(), spellings, n=1)
        advice = (
            f"Did you mean {spellings[near[0]]!r}?"
            if near
            else f"The {kind}s include: {', '.join(list(spellings.values())[:20])}."
        )
        return QueryError(f"There is no {kind} {name!r}. {advice}")
    return QueryError(f"SQLite cannot run the query: {message}.")
