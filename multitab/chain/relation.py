"""An intermediate table, whose rows remember the source rows that they come from."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sqlglot import exp

from multitab.tables.schema import fold
from multitab.tables.table import Cell, Row, Table, whole


class Name(NamedTuple):
    source: str
    """The table or alias in the FROM clause."""
    column: str


class Record(NamedTuple):
    cells: Row
    origins: tuple[tuple[str, int], ...] = ()
    members: Sequence[Record] = ()
    """For a group, its rows."""


@dataclass(frozen=True)
class Relation:
    names: tuple[Name, ...]
    records: Sequence[Record]
    is_stored: bool = False
    """Whether these rows are a source table's, which the model has yet to point at."""

    def __len__(self) -> int:
        return len(self.records)

    def find(self, column: exp.Column) -> int | None:
        for place, (source, name) in enumerate(self.names):
            if fold(name) == fold(column.name) and fold(column.table) in ("", fold(source)):
                return place
        return None

    def column(self, place: int) -> list[Cell]:
        return [record.cells[place] for record in self.records]

    def at(self, rows: Iterable[int]) -> Relation:
        return self.holding([self.records[row] for row in rows])

    def holding(self, records: Sequence[Record]) -> Relation:
        return replace(self, records=records, is_stored=False)

    def whole_rows(self) -> list[Cell]:
        return [as_one_cell(record.cells) for record in self.records]

    def table(self) -> Table:
        return Table(tuple(name.column for name in self.names), [r.cells for r in self.records])


def as_one_cell(cells: Iterable[Cell]) -> str:
    """How the model is shown several cells that count as one value, in which NULL equals NULL."""
    return ", ".join(repr(whole(cell)) for cell in cells)
