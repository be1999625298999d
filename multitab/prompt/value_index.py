"""An index of a database's text values, kept in SQLite's temporary file so memory stays flat."""

from __future__ import annotations

import json
import re
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from multitab.tables.schema import ColumnId, quote
from multitab.tables.words import stems

_LONGEST_VALUE = 120
_SAMPLE = 1000
_STEMMED_VALUES = 20_000
_NEIGHBOURS = 12
_NUMERAL = re.compile(r"-?(0|[1-9][0-9]{0,8})(\.[0-9]+)?")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d.*)?")


@dataclass(frozen=True)
class Profile:
    """What a column holds, judged from its first thousand values."""

    is_numeric: bool = False
    is_fraction: bool = False
    holds_dates: bool = False
    holds_times: bool = False
    few_values: tuple[str, ...] = ()
    """Its text values, if there are at most three and they repeat."""
    words: frozenset[str] = frozenset()
    """The stems of its text values."""
    span: tuple[float, float] = (0, 0)
    """Its lowest and highest number."""
    text_widths: frozenset[int] = frozenset()
    """For numbers stored as text, their whole parts' lengths; 0 for a blank, -1 or 1.50."""


class ValueIndex:
    """Values by their stems. A column with very many is indexed by SQLite alone, in lower case."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._columns: list[ColumnId] = []
        self._profiles: dict[ColumnId, Profile] = {}
        self._tables: list[str] = []
        self._add_table()

    def _add_table(self) -> str:
        self._tables.append(f"temp._multitab_values_{len(self._tables)}")
        self._connection.execute(
            f"CREATE TABLE {self._tables[-1]} (key, place, value, PRIMARY KEY (key, place, value))"
            " WITHOUT ROWID"
        )
        return self._tables[-1]

    def profile(self, column: ColumnId) -> Profile:
        """Indexes the column on first use."""
        if column not in self._profiles:
            name = quote(column.column)
            cells = [
                cell
                for (cell,) in self._connection.execute(
                    f"SELECT iif(typeof({name}) = 'text', substr({name}, 1, 40), {name})"
                    f" FROM {quote(column.table)} WHERE {name} != ''"
                    f" AND typeof({name}) != 'blob' LIMIT {_SAMPLE}"
                )
            ]
            profile = _profile(cells)
            if cells and not profile.is_numeric and not profile.holds_dates:
                self._index(column)
            elif profile.is_numeric and any(isinstance(cell, str) for cell in cells):
                profile = replace(profile, text_widths=self._text_widths(column))
            self._profiles[column] = profile
        return self._profiles[column]

    def _text_widths(self, column: ColumnId) -> frozenset[int]:
        name = quote(column.column)
        is_plain = f"{name} = CAST(abs(CAST({name} AS NUMERIC)) AS TEXT)"
        widths = self._connection.execute(
            f"SELECT DISTINCT iif({is_plain}, length(CAST({name} AS INTEGER)), 0)"
            f" FROM {quote(column.table)} WHERE {name} NOT NULL"
        )
        return frozenset(width for (width,) in widths)

    def _index(self, column: ColumnId) -> None:
        name, place = quote(column.column), len(self._columns)
        self._columns.append(column)
        texts = (
            f"FROM {quote(column.table)} WHERE typeof({name}) = 'text'"
            f" AND length({name}) BETWEEN 1 AND {_LONGEST_VALUE}"
        )
        execute = self._connection.execute
        values = execute(f"SELECT DISTINCT {name} {texts} LIMIT {_STEMMED_VALUES + 1}").fetchall()
        if len(values) > _STEMMED_VALUES:
            entries = f"SELECT lower(trim({name})), {place}, {name} {texts} ORDER BY 1"
            execute(f"INSERT OR IGNORE INTO {self._add_table()} {entries}")
            return
        with self._connection:
            execute("BEGIN")
            self._connection.executemany(
                f"INSERT OR IGNORE INTO {self._tables[0]} VALUES (?, {place}, ?)",
                ((" ".join(stems(value)), value) for (value,) in values),
            )

    def find(self, keys: Collection[str]) -> dict[ColumnId, list[str]]:
        """The indexed values that have these keys, longest first."""
        found = defaultdict(list)
        for table in self._tables:
            for place, value in self._connection.execute(
                f"SELECT place, value FROM {table} WHERE key IN (SELECT value FROM json_each(?))"
                " ORDER BY length(key) DESC, value",
                [json.dumps(list(keys))],
            ):
                found[self._columns[place]].append(value)
        return found

    def around(self, key: str) -> Iterator[tuple[str, ColumnId]]:
        """The keys that sort next to this one, where a slip after the first letters would be."""
        for table in self._tables:
            for side in (">= ? ORDER BY key", "< ? ORDER BY key DESC"):
                query = f"SELECT key, place FROM {table} WHERE key {side} LIMIT {_NEIGHBOURS}"
                for near, place in self._connection.execute(query, [key]):
                    yield near, self._columns[place]


def _profile(cells: list[str | float]) -> Profile:
    texts = [cell for cell in cells if isinstance(cell, str)]
    if all(map(_NUMERAL.fullmatch, texts)):
        sizes = [abs(float(cell)) for cell in cells]
        is_fraction = any(0 < size < 1 for size in sizes) and max(sizes) <= 1
        span = min(map(float, cells), default=0), max(map(float, cells), default=0)
        return Profile(is_numeric=bool(cells), is_fraction=is_fraction, span=span)
    if len(texts) == len(cells) and all(map(_ISO_DATE.fullmatch, texts)):
        return Profile(holds_dates=True, holds_times=any(len(text) > 10 for text in texts))
    distinct = sorted(set(texts))
    return Profile(
        few_values=tuple(distinct) if len(distinct) <= min(3, len(texts) / 1.5) else (),
        words=frozenset(stems(" ".join(distinct))),
    )
