"""Exercises: SQLite scripts that make a small database, then ask questions about it."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from multitab.errors import SourceError
from multitab.evaluation.benchmarks import Question
from multitab.tables.database import Database, Store, connect
from multitab.tables.schema import Origin
from multitab.tables.sqlite_files import schema_of

_ASKS = "-- ? "
_BLOCK = re.compile(rf"^((?:{re.escape(_ASKS)}.*\n)+)([^\n]*);$", re.MULTILINE)


def read_exercise(file: Path) -> Iterator[Question]:
    """A question for each `-- ?` line. Its SQL is the next line that is not one."""
    text = file.read_text(encoding="utf-8")
    connection = connect(":memory:")
    try:
        connection.executescript(_BLOCK.sub("", text))
    except sqlite3.Error as error:
        raise SourceError(f"{file} does not run: {error}.") from error
    database = Database(Store(lambda: connection), schema_of(connection, Origin(str(file))))
    for wordings, sql in _BLOCK.findall(text):
        for wording in wordings.splitlines():
            yield Question(wording.removeprefix(_ASKS), file.stem, database, sql)
