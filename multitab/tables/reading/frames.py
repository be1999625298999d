"""pandas, Polars and Arrow frames, and Parquet. Their types are trusted, and their text is kept."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date, time
from pathlib import Path
from typing import Any

import pyarrow as pa

from multitab.errors import LimitError, SourceError
from multitab.tables.reading.cells import stored_cell
from multitab.tables.reading.grid import MAX_COLUMNS, Loaded
from multitab.tables.schema import (
    BOOLEAN,
    DATE,
    FRAME,
    Origin,
    TableSchema,
    declared_type,
    unique_names,
)
from multitab.tables.table import Cell, Row

_ROWS_PER_CHUNK = 50_000


def load_frame(name: str, frame: Any) -> Loaded:
    if type(frame).__module__.startswith("pandas") or hasattr(frame, "iloc"):
        return _load_pandas(name, frame)
    table = pa.table(frame)
    return _load_arrow(name, FRAME, table.schema, iter(table.to_batches(_ROWS_PER_CHUNK)))


def load_parquet(name: str, path: Path, source: str) -> Loaded:
    import pyarrow.parquet

    def batches() -> Iterator[pa.RecordBatch]:
        try:
            with pyarrow.parquet.ParquetFile(path) as file:
                yield from file.iter_batches(_ROWS_PER_CHUNK)
        except (pa.ArrowException, OSError) as error:
            raise SourceError(f"{source} is damaged: {error}") from error

    try:
        return _load_arrow(name, source, pyarrow.parquet.read_schema(path), batches())
    except pa.ArrowException as error:
        raise SourceError(f"Cannot read {source} as Parquet: {error}") from error


def _schema(name: str, source: str, headers: list[str], types: list[str]) -> TableSchema:
    if not headers:
        raise SourceError(f"The table {name!r} has no columns.")
    if len(headers) > MAX_COLUMNS:
        raise LimitError(f"The table {name!r} has over {MAX_COLUMNS:,} columns.")
    return TableSchema(name, unique_names(headers, "column"), tuple(types), origin=Origin(source))


def _load_arrow(
    name: str, source: str, schema: pa.Schema, batches: Iterator[pa.RecordBatch]
) -> Loaded:
    def rows() -> Iterator[Row]:
        for batch in batches:
            yield from zip(*(map(stored_cell, c.to_pylist()) for c in batch.columns), strict=True)

    return Loaded(_schema(name, source, schema.names, [_declared(f.type) for f in schema]), rows())


def _declared(kind: pa.DataType) -> str:
    if pa.types.is_dictionary(kind):
        return _declared(kind.value_type)
    if pa.types.is_boolean(kind):
        return BOOLEAN
    if pa.types.is_timestamp(kind) or pa.types.is_date(kind):
        return DATE
    if pa.types.is_floating(kind) or pa.types.is_duration(kind):
        return "REAL"
    if pa.types.is_decimal(kind) or kind == pa.uint64():
        return ""  # With no type, SQLite leaves the text of a huge integer as it is.
    return "INTEGER" if pa.types.is_integer(kind) else "TEXT"


def _load_pandas(name: str, frame: Any) -> Loaded:
    """An index becomes a column if it has a name or holds labels; row numbers are dropped."""
    import pandas as pd

    frame = frame.to_frame() if isinstance(frame, pd.Series) else frame
    levels = [frame.index.get_level_values(level) for level in range(frame.index.nlevels)]
    named = [
        ("index" if level.name is None else level.name, pd.Series(level))
        for level in levels
        if (level.name is not None and level.name not in list(frame.columns))
        or (level.name is None and len(level) and not pd.api.types.is_integer_dtype(level))
    ]
    named += [(header, frame.iloc[:, index]) for index, header in enumerate(frame.columns)]
    headers = [
        "_".join(filter(None, map(str, h))) if isinstance(h, tuple) else str(h) for h, _ in named
    ]
    converted = [_pandas_column(series) for _, series in named]
    rows = zip(*(cells for _, cells in converted), strict=True)
    return Loaded(_schema(name, FRAME, headers, [kind for kind, _ in converted]), rows)


def _pandas_column(series: Any) -> tuple[str, list[Cell]]:
    import pandas as pd

    values = series.astype(object).where(series.notna(), None).tolist()
    kinds = set(map(type, values)) - {type(None)}
    if kinds <= {str, float} or (kinds == {int} and series.dtype.kind == "i"):
        return declared_type(kinds), values
    if kinds == {pd.Timestamp} and all(
        v is None or (v.time() == time() and not v.tz) for v in values
    ):
        values = [value and value.date() for value in values]
    cells = list(map(stored_cell, values))
    if kinds == {bool}:
        return BOOLEAN, cells
    if all(issubclass(kind, date) for kind in kinds):
        return DATE, cells
    return declared_type(set(map(type, cells))), cells
