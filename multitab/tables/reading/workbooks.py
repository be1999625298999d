"""Excel and OpenDocument workbooks. Formulas give the values that were saved with them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from multitab.errors import SourceError
from multitab.tables.reading.cells import written_cell
from multitab.tables.reading.layout import Grid, RawRow, filled


def sheet_grids(path: Path, source: str) -> dict[str, Grid]:
    """Each sheet that holds anything."""
    try:
        with CalamineWorkbook.from_path(path) as workbook:
            sheets = [workbook.get_sheet_by_name(name) for name in workbook.sheet_names]
    except CalamineError as error:
        raise SourceError(f"Cannot read {source} as a workbook: {error}.") from error
    grids = {sheet.name: _grid(sheet, source) for sheet in sheets if sheet.height}
    sizes = {name: sum(map(filled, islice(grid.rows(), 100))) for name, grid in grids.items()}
    # Beside real tables, a sheet with a single cell is a cover note.
    least = 2 if max(sizes.values(), default=0) > 1 else 1
    return {
        name: grid
        for name, grid in grids.items()
        if sizes[name] >= least or any(map(filled, islice(grid.rows(), 100, None)))
    }


def _grid(sheet: CalamineSheet, source: str) -> Grid:
    def rows() -> Iterator[RawRow]:
        for row in sheet.iter_rows():
            # A workbook stores every number as a real.
            whole = (
                int(c) if isinstance(c, float) and c.is_integer() and abs(c) < 1e15 else c
                for c in row
            )
            yield [written_cell(cell) for cell in whole]

    return Grid(f"{source}, sheet {sheet.name!r}", rows)
