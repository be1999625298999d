"""From the raw rows of a file or sheet to a typed table."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from multitab.errors import LimitError, SourceError
from multitab.tables.reading.column_types import ColumnSurvey, ColumnType, cleaned
from multitab.tables.reading.layout import Body, Grid, filled, find_header
from multitab.tables.reading.options import ReadOptions
from multitab.tables.schema import Origin, TableSchema, unique_names
from multitab.tables.table import Cell, Row, cell_text

MAX_COLUMNS = 2000
"""SQLite's own limit."""

_HEAD_ROWS = 60


class Loaded(NamedTuple):
    schema: TableSchema
    rows: Iterable[Row]


def load_grid(name: str, grid: Grid, options: ReadOptions) -> Loaded:
    head = list(islice(grid.rows(), _HEAD_ROWS + (options.header_row or 0)))
    if not any(map(filled, head)):
        raise SourceError(f"{grid.source} is empty.")
    if max(map(len, head)) > MAX_COLUMNS:
        raise LimitError(f"{grid.source} has over {MAX_COLUMNS:,} columns.")
    header, start = find_header(head, grid, options)
    names = unique_names(map(cell_text, header), "column")
    body = Body(grid, header, start)
    surveys = [ColumnSurvey(name, options.missing, name in options.text) for name in names]
    for columns in body.chunks("Checking"):
        for survey, cells in zip(surveys, columns, strict=True):
            survey.observe(cells)

    decimal = options.decimal or _shown(surveys, {".", ","}, grid.usual_decimal)
    dates = options.dates or _shown(surveys, {"dmy", "mdy"}, None)
    kept = {
        index: survey.decide(decimal, dates, grid.source)
        for index, survey in enumerate(surveys)
        if survey.is_filled or filled(header[index : index + 1])
    }
    doubts = [(names[index], kind.doubt) for index, kind in kept.items() if kind.doubt]
    origin = Origin(grid.source, grid.details, [*grid.notes, *body.notes], doubts)
    types = tuple(kind.declared for kind in kept.values())
    schema = TableSchema(name, tuple(names[index] for index in kept), types, origin=origin)

    def rows() -> Iterator[Row]:
        for columns in body.chunks("Loading"):
            typed = (_typed(columns[i], kind, surveys[i], options) for i, kind in kept.items())
            yield from zip(*typed, strict=True)

    return Loaded(schema, rows())


def _shown(surveys: Sequence[ColumnSurvey], choices: set[str], usual: str | None) -> str | None:
    """The one convention that the columns show; `usual` if they show none; None if both."""
    shown = {min(fits) for survey in surveys if len(fits := survey.fits & choices) == 1}
    return usual if not shown else shown.pop() if len(shown) == 1 else None


def _typed(
    cells: Sequence[Cell], kind: ColumnType, survey: ColumnSurvey, options: ReadOptions
) -> Iterable[Cell]:
    is_text = kind.declared == "TEXT"
    missing = {"", *options.missing, *(() if is_text else survey.marks)}
    distinct = set(cells)
    if not (kind.read or survey.is_padded or missing & distinct):
        return cells
    values: dict[Cell, Cell] = {}
    for cell in distinct:
        if isinstance(cell, str):
            text = cleaned(cell) if survey.is_padded else cell
            values[cell] = None if text in missing else kind.read(text) if kind.read else text
        else:
            values[cell] = cell
    return map(values.__getitem__, cells)
