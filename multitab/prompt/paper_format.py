"""Tables to text and back, in MultiTabQA's format: `col : a | b row 1 : x | y`.

Ordinary cells are written exactly as the paper writes them, with NULL as nothing. A cell that the
format would lose or split is written as a JSON string, with its delimiters escaped.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping

from multitab.errors import GenerationError
from multitab.tables.table import Cell, Table, cell_text

_DELIMITER = re.compile(r"\||(?<![^ ])(?:row \d+|col) :|<table_name>", re.IGNORECASE)
_UNSAFE = re.compile(r'^$|^\s|\s$|^".*"$|[\x00-\x1f]|(?<![^ ])row(?: \d+)?$', re.IGNORECASE)
_ROW = re.compile(r" row (\d+) :(?= |$)")


def write_source(query: str, tables: Mapping[str, Table]) -> str:
    parts = [f"<table_name> : {write_cell(name)} {write_table(t)}" for name, t in tables.items()]
    return " ".join([query, *parts])


def write_table(table: Table) -> str:
    rows = [f"row {number} : {_join(row)}" for number, row in enumerate(table.rows, 1)]
    return " ".join([f"col : {_join(table.columns)}", *rows]).rstrip(" ")


def _join(cells: Iterable[Cell]) -> str:
    return " | ".join(map(write_cell, cells))


def write_cell(cell: Cell) -> str:
    if isinstance(cell, str) and (_UNSAFE.search(cell) or _DELIMITER.search(cell)):
        quoted = json.dumps(cell, ensure_ascii=False)
        return re.sub("[|:<]", lambda mark: f"\\u{ord(mark[0]):04x}", quoted)
    return cell_text(cell)


def read_table(text: str) -> Table:
    """The table that the text spells out, with every cell as text or NULL."""
    header, *parts = _ROW.split(text.strip(" "))
    if not header.startswith("col :"):
        raise GenerationError("The table has no header.")
    columns = tuple(name or "" for name in _split(header.removeprefix("col :")))
    rows = [_split(row) for row in parts[1::2]]
    if parts[::2] != [str(number) for number in range(1, len(rows) + 1)]:
        raise GenerationError("The table's rows are not numbered in order.")
    for number, row in enumerate(rows, 1):
        if len(row) != len(columns):
            raise GenerationError(f"Row {number} has {len(row)} cells, not {len(columns)}.")
    return Table(columns, rows)


def _split(row: str) -> tuple[str | None, ...]:
    return tuple(_read_cell(cell.strip(" ")) for cell in row.split("|"))


def _read_cell(text: str) -> str | None:
    if len(text) < 2 or text[0] != '"' or text[-1] != '"':
        return text or None
    try:
        return json.loads(text)
    except ValueError:
        return text
