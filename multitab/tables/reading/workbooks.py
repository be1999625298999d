"""Excel and OpenDocument workbooks. Formulas give the values that were saved with them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from multitab.errors import SourceError
from multitab.tables.reading.cells import written_cell
from multitab.tables.reading.layout import Grid, RawRow, filled
from multitab.tables.table import whole


def sheet_grids(path: Path, source: str) -> dict[str, Grid]:
    """Each sheet that holds anything."""
    try:
        with CalamineWorkbook.from_path(path) as workbook:
            merges = path.suffix.lower() != ".ods"
            sheets = [
                workbook.get_sheet_by_name(n, load_merged_cells=merges)
                for n in workbook.sheet_names
            ]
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
    first_column = sheet.start[1] if sheet.start else 0
    # A cell that is merged downwards gives its value to each of its rows.
    carried = defaultdict(list)
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        for number in range(top + 1, bottom + 1) if left == right >= first_column else ():
            carried[number].append(left - first_column)

    def rows() -> Iterator[RawRow]:
        above: RawRow = []
        for number, stored in enumerate(sheet.iter_rows()):
            row = [written_cell(cell) for cell in stored]
            for index in carried.get(number, ()):
                row[index : index + 1] = above[index : index + 1]
            # A workbook stores every number as a real.
            above = [whole(c) if isinstance(c, float) and abs(c) < 1e15 else c for c in row]
            yield above

    return Grid(f"{source}, sheet {sheet.name!r}", rows)
