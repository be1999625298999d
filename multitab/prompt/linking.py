"""Finding the stored values that a question mentions."""

from __future__ import annotations

import json
import re
import sqlite3
from collections import defaultdict
from typing import NamedTuple

from multitab.prompt.words import STOP_STEMS, stems
from multitab.tables.database import Database
from multitab.tables.schema import ColumnId, quote

_LONGEST_VALUE = 120
_LONGEST_PHRASE = 12
_MATCHES_PER_COLUMN = 4
_FEW_VALUES = 12


class Hint(NamedTuple):
    """A stored value worth showing to the model."""

    value: str
    is_mentioned: bool


class ValueIndex:
    """Text values by their stems. It lives in a temporary file, so memory stays flat."""

    def __init__(self, data: sqlite3.Connection) -> None:
        self._data = data
        self._index = sqlite3.connect("", check_same_thread=False)
        self._index.execute(
            "CREATE TABLE entries (stems, place, value, PRIMARY KEY (stems, place, value))"
            " WITHOUT ROWID"
        )
        self._columns: list[ColumnId] = []
        self._categories: dict[ColumnId, list[str]] = {}

    def categories(self, column: ColumnId) -> list[str]:
        """All of a column's text values, if they are few and repeat. Indexes the column."""
        if column not in self._categories:
            name = quote(column.column)
            counted = self._data.execute(
                f"SELECT {name}, count(*) FROM {quote(column.table)} WHERE typeof({name}) = 'text'"
                f" AND length({name}) BETWEEN 1 AND {_LONGEST_VALUE} GROUP BY 1"
            )
            first = counted.fetchmany(_FEW_VALUES + 1)
            place = len(self._columns)
            self._columns.append(column)
            for rows in (first, counted):
                self._index.executemany(
                    "INSERT OR IGNORE INTO entries VALUES (?, ?, ?)",
                    ((" ".join(stems(value)), place, value) for value, _ in rows),
                )
            are_few = len(first) <= min(_FEW_VALUES, sum(count for _, count in first) / 1.5)
            self._categories[column] = [value for value, _ in first] if are_few else []
        return self._categories[column]

    def find(self, phrases: set[str]) -> dict[ColumnId, list[str]]:
        """The values of indexed columns that have these stems, longest first."""
        found = defaultdict(list)
        for place, value in self._index.execute(
            "SELECT place, value FROM entries WHERE stems IN (SELECT value FROM json_each(?))"
            " ORDER BY length(stems) DESC, value",
            [json.dumps(list(phrases))],
        ):
            found[self._columns[place]].append(value)
        return found


def link_values(question: str, database: Database) -> dict[ColumnId, list[Hint]]:
    """For each column: values that the question mentions, then codes that it may imply."""
    index = database.derived(ValueIndex)
    categories = {column: index.categories(column) for column in database.schema.columns}
    words = stems(question)
    found = index.find(
        {
            " ".join(words[start : start + length])
            for start in range(len(words))
            for length in range(1, _LONGEST_PHRASE + 1)
        }
    )
    beginnings = {word[:4] for word in words if len(word) >= 4}
    hints = {}
    for column, values in categories.items():
        matches = [value for value in found.get(column, ()) if _is_telling(value, question)]
        mentioned = [v for v in matches if _marks_agree(v, matches, question)][:_MATCHES_PER_COLUMN]
        are_codes = len(values) <= 3 and all(len(v) <= 6 and not v.isdigit() for v in values)
        implied = [v for v in values if are_codes or v[:4].casefold() in beginnings]
        hints[column] = [Hint(v, v in mentioned) for v in dict.fromkeys([*mentioned, *implied])]
    return hints


def _is_telling(value: str, question: str) -> bool:
    """A value such as `A` or `IN` counts only where the question spells it in the same way."""
    if not STOP_STEMS.issuperset(stems(value)):
        return True
    return value.strip() in [word.strip("\"'.,?") for word in question.split()[1:]]


def _marks_agree(value: str, matches: list[str], question: str) -> bool:
    """`B`, `B+` and `B-` have the same stems. Of such values, keep those that are spelt out."""
    alike = [match.strip().casefold() for match in matches if stems(match) == stems(value)]
    text, spelt = question.casefold(), set()
    for match in sorted(set(alike), key=len, reverse=True):
        text, count = re.subn(rf"(?<!\w){re.escape(match)}(?![\w+#-])", " ", text)
        if count:
            spelt.add(match)
    if spelt:
        return value.strip().casefold() in spelt
    return not value.rstrip().endswith(("+", "-", "#"))
