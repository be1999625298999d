"""A table held in memory."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

Cell = None | int | float | str | bytes
Row = tuple[Cell, ...]


class SourceCell(NamedTuple):
    table: str
    row: int
    """Counted from 0, in stored order."""
    column: str


@dataclass(frozen=True)
class Table:
    """Column names and rows of SQLite's five kinds of value."""

    columns: tuple[str, ...]
    rows: Sequence[Row]

    def column(self, index: int) -> list[Cell]:
        return [row[index] for row in self.rows]

    def to_json(self) -> str:
        """The table in pandas' `split` layout, as the paper's data sets store it."""
        return json.dumps({"columns": self.columns, "data": self.rows}, default=cell_text)

    @classmethod
    def from_json(cls, text: str) -> Table:
        stored = json.loads(text)
        return cls(tuple(map(str, stored["columns"])), [tuple(row) for row in stored["data"]])


def cell_text(cell: Cell) -> str:
    """A cell as plain text: NULL is empty and a blob is a hexadecimal SQL literal."""
    if cell is None:
        return ""
    return f"x'{cell.hex()}'" if isinstance(cell, bytes) else str(cell)


def whole(cell: Cell) -> Cell:
    """2.0 as 2, and any other cell as it is."""
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell


def json_cell(cell: Cell) -> int | float | str | None:
    """JSON has no blobs and no infinity, so those become text."""
    is_infinite = isinstance(cell, float) and math.isinf(cell)
    return cell_text(cell) if isinstance(cell, bytes) or is_infinite else cell


def typed(text: str) -> str | int | float:
    """The number that the text spells in the plainest way, or else the text. `007` is text."""
    number = re.fullmatch(r"-?(0|[1-9][0-9]{0,17})(\.[0-9]+)?", text)
    return text if not number else float(text) if number[2] else int(text)


def sort_key(cell: Cell) -> tuple[int, float | str | bytes]:
    """Orders cells as SQLite does: NULL, numbers, text, blobs."""
    if cell is None:
        return 0, 0
    return (2 if isinstance(cell, str) else 3 if isinstance(cell, bytes) else 1), cell
