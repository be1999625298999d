"""Which reader opens which file."""

from __future__ import annotations

from itertools import islice
from pathlib import Path

from multitab.errors import SourceError
from multitab.tables.reading.grid import Loaded, load_grid
from multitab.tables.reading.json_files import json_grids
from multitab.tables.reading.options import ReadOptions
from multitab.tables.reading.text_files import text_grid

_TEXT = {".csv", ".tsv", ".tab", ".psv"}
_MAYBE_TABLES = {".txt", ".md", ".dat", ""}
_JSON_LINES = {".jsonl", ".ndjson"}
_WORKBOOKS = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
_PARQUET = {".parquet", ".pq"}
_SQLITE = {".sqlite", ".sqlite3", ".db", ".db3"}
_TABLES = _TEXT | _JSON_LINES | _WORKBOOKS | _PARQUET | _SQLITE | {".json"}


def is_sqlite(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0" or path.suffix.lower() in _SQLITE


def table_files(folder: Path) -> list[Path]:
    """A folder's tables, at any depth. Hidden files, lock files and prose are passed over."""
    files = [
        path
        for path in sorted(folder.rglob("*"))
        if not any(
            part.startswith((".", "~$", "__MACOSX")) for part in path.relative_to(folder).parts
        )
        and path.is_file()
        and path.name.lower() != "thumbs.db"
        and (path.suffix.lower() in _TABLES or (path.suffix.lower() == ".txt" and _is_table(path)))
    ]
    if not files:
        raise SourceError(f"{folder} holds no tables.")
    return files


def _is_table(path: Path) -> bool:
    try:
        widths = [
            len(row) for row in islice(text_grid(path, path.name, ReadOptions()).rows(), 50) if row
        ]
    except SourceError:
        return False
    return len(widths) > 1 and widths[-1] > 1 and widths.count(widths[-1]) >= 0.7 * len(widths)


def read_file(path: Path, source: str, options: ReadOptions) -> list[Loaded]:
    """A file's tables. Those of a file with several have their own names; a single one has none."""
    suffix = path.suffix.lower()
    if suffix in _PARQUET:
        from multitab.tables.reading.frames import load_parquet

        return [load_parquet("", path, source)]
    if suffix in _WORKBOOKS:
        from multitab.tables.reading.workbooks import sheet_grids

        grids = sheet_grids(path, source)
    elif suffix == ".json" or suffix in _JSON_LINES:
        grids = json_grids(path, source, options, by_line=suffix in _JSON_LINES)
    elif suffix in _TEXT | _MAYBE_TABLES:
        grids = {"": text_grid(path, source, options)}
    else:
        raise SourceError(
            f"Cannot read {source}. Give CSV, TSV, text, Excel, Parquet, JSON or SQLite files."
        )
    if not grids:
        raise SourceError(f"{source} is empty.")
    return [load_grid(name if len(grids) > 1 else "", g, options) for name, g in grids.items()]
