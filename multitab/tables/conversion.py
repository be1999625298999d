"""An answer as a pandas frame."""

from __future__ import annotations

from collections.abc import Mapping

import pandas as pd

from multitab.tables.reading.dates import ISO
from multitab.tables.schema import BOOLEAN, DATE
from multitab.tables.table import Cell, Table


def to_frame(table: Table, declared: Mapping[str, str]) -> pd.DataFrame:
    """`declared` gives, by header, the columns that were dates or truth values in a frame."""
    columns = [_series(table.column(i), declared.get(name)) for i, name in enumerate(table.columns)]
    return pd.DataFrame(dict(enumerate(columns))).set_axis(list(table.columns), axis=1)


def _series(cells: list[Cell], declared: str | None) -> pd.Series:
    known = [cell for cell in cells if cell is not None]
    kinds, has_nulls = set(map(type, known)), len(known) < len(cells)
    if declared == BOOLEAN and set(known) <= {0, 1}:
        return pd.Series(cells, dtype="boolean" if has_nulls else "bool")
    if declared == DATE and all(isinstance(cell, str) and ISO.fullmatch(cell) for cell in known):
        return pd.Series([None if cell is None else pd.Timestamp(str(cell)) for cell in cells])
    if kinds == {int}:
        return pd.Series(cells, dtype="Int64" if has_nulls else "int64")
    return pd.Series(cells, dtype=None if kinds in ({float}, {str}) else object)
