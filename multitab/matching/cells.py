"""A table's cells in the form in which they are compared."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from multitab.tables.table import Cell, Table, cell_text
from multitab.tables.words import unaccented

_WORD = re.compile(r"[^\W_]+")
_LONGEST = 400


@dataclass(frozen=True)
class Side:
    """One of the two tables."""

    table: Table

    @cached_property
    def texts(self) -> list[list[str]]:
        """Each column's cells as lower-case words. A missing value is empty."""
        return [list(map(_text, self.table.column(i))) for i in range(len(self.table.columns))]

    @cached_property
    def numbers(self) -> list[NDArray[np.float64] | None]:
        """Each column as reals, with NaN for missing values; None if it holds text."""
        columns = (self.table.column(index) for index in range(len(self.table.columns)))
        return [
            None if any(isinstance(c, str | bytes) for c in cells) else np.array(cells, np.float64)
            for cells in columns
        ]

    @cached_property
    def shares_filled(self) -> list[float]:
        return [sum(map(bool, texts)) / len(texts) for texts in self.texts]

    @cached_property
    def telling(self) -> list[int]:
        """The columns other than row counters, which would match rows by their position."""
        return [
            index
            for index, numbers in enumerate(self.numbers)
            if numbers is None or len(numbers) < 3 or numbers[0] > 1 or any(np.diff(numbers) != 1)
        ]

    @cached_property
    def rows(self) -> list[str]:
        columns = [self.texts[index] for index in self.telling] or [[""] * len(self)]
        return [" ".join(filter(None, cells)) for cells in zip(*columns, strict=True)]

    def __len__(self) -> int:
        return len(self.table.rows)


def _text(cell: Cell) -> str:
    """Reals are rounded to four digits, so that nearly equal ones meet."""
    if isinstance(cell, float):
        cell = int(cell) if cell.is_integer() else f"{cell:.4g}".replace(".", "p")
    return " ".join(_WORD.findall(unaccented(cell_text(cell)[:_LONGEST])))
