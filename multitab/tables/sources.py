"""Opening the tables that a user gives, as one database."""

from __future__ import annotations

import os
import re
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from multitab.errors import SourceError
from multitab.tables.cache import cache_folder, cached, fingerprint, is_worth_caching
from multitab.tables.catalog import Catalog
from multitab.tables.database import Database
from multitab.tables.reading.files import is_sqlite, read_file, table_files
from multitab.tables.reading.options import ReadOptions
from multitab.tables.schema import FRAME
from multitab.tables.scratch import is_scratch
from multitab.tables.sqlite_files import read_schema
from multitab.tables.stated_keys import with_stated_keys

Tables: TypeAlias = Any
"""A path, a frame, a list of paths, a mapping from table name to either, or an open Database."""

STANDARD_INPUT = "-"
_LONE_FRAME = "data"


class File(NamedTuple):
    """A path with options of its own, in place of those given for all."""

    path: Path
    options: ReadOptions


class _Given(NamedTuple):
    name: str | None
    source: Any
    options: ReadOptions


def open_tables(tables: Tables, *, keys: Sequence[str] = (), **options: Any) -> Database:
    """Read tables once, to ask them many questions.

    Args:
        tables: A path, a frame, a list of paths, or a mapping from table name to either.
        keys: Foreign keys such as `orders.buyer=customers.id`, which override declared and
            inferred ones. `orders.buyer=` says that the column refers to nothing.
        **options: `dates`, `decimal`, `delimiter`, `encoding`, `header_row`, `missing` and `text`.
    """
    if isinstance(tables, Database):
        return with_stated_keys(tables, keys)
    try:
        settings = ReadOptions(**options)
    except TypeError as error:
        raise SourceError(f"Cannot use these options: {error}.") from error
    try:
        given = tuple(_expanded(tables, settings))
        if all(isinstance(item.source, Path) and item.source.is_file() for item in given):
            database = _open_files(given, tuple(fingerprint(item.source) for item in given))
        else:
            database = _open(given)
    except OSError as error:
        raise SourceError(
            f"Cannot read {error.filename or 'the tables'}: {error.strerror}."
        ) from error
    return with_stated_keys(database, keys)


def _expanded(tables: Tables, usual: ReadOptions) -> Iterator[_Given]:
    """Each file or frame, with the name that the user gave it, if any."""
    given: list[tuple[str | None, Any]] = [(None, tables)]
    if isinstance(tables, Mapping):
        given = [(str(name), source) for name, source in tables.items()]
    elif isinstance(tables, list | tuple) and not isinstance(tables, File):
        given = [(None, source) for source in tables]
    if not given:
        raise SourceError("No tables were given.")
    seen = set()
    for name, item in given:
        source, options = item if isinstance(item, File) else (item, usual)
        if hasattr(source, "iloc") or hasattr(source, "__arrow_c_stream__"):
            if name is None and len(given) > 1:
                raise SourceError("Name the frames: pass a mapping such as {'orders': frame}.")
            yield _Given(name or _LONE_FRAME, source, options)
        elif not isinstance(source, str | os.PathLike) or source == "":
            raise SourceError(
                f"Expected a path or a frame, not {type(source).__name__} {source!r:.40}."
            )
        elif source == STANDARD_INPUT:
            yield _Given(name, sys.stdin.buffer, options)
        elif not (path := Path(source).expanduser()).exists():
            raise SourceError(f"There is no file or folder {str(path)!r}.")
        else:
            for file in table_files(path) if path.is_dir() else [path]:
                if (name, file.resolve()) not in seen:
                    seen.add((name, file.resolve()))
                    yield _Given(None if path.is_dir() else name, file, options)


@lru_cache(maxsize=4)
def _open_files(given: Sequence[_Given], _states: Sequence[str]) -> Database:
    """Files that have not changed are not read again."""
    return _open(given)


def _open(given: Sequence[_Given]) -> Database:
    catalog = Catalog()
    for name, source, options in given:
        if isinstance(source, Path) and source.is_file():
            _add_file(
                catalog, name, source, source.name if is_scratch(source) else str(source), options
            )
        elif isinstance(source, Path) or hasattr(source, "read1"):
            stem = source.stem if isinstance(source, Path) else "stdin"
            _add_file(catalog, name, _spooled(source, catalog.folder / stem), stem, options)
        else:
            from multitab.tables.reading.frames import load_frame

            catalog.add_rows([load_frame("", source)], name, Path(FRAME))
    return catalog.build()


def _add_file(
    catalog: Catalog, name: str | None, path: Path, source: str, options: ReadOptions
) -> None:
    if is_sqlite(path):
        schema = read_schema(path)
        catalog.add_stored(
            path, {t.name: t for t in schema.tables}, schema.foreign_keys, name, path
        )
    elif is_worth_caching(path) and (folder := cache_folder()):
        entry, tables = cached(path, options, folder, lambda: read_file(path, source, options))
        catalog.add_stored(entry, tables, (), name, path)
    else:
        catalog.add_rows(read_file(path, source, options), name, path)


def _spooled(source: Any, path: Path) -> Path:
    """A stream saved as a file, since tables are read twice. Its first bytes give its format."""
    with (
        path.open("wb") as file,
        source.open("rb") if isinstance(source, Path) else nullcontext(source) as stream,
    ):
        shutil.copyfileobj(stream, file)
    with path.open("rb") as file:
        start = file.read(200).lstrip(b"\xef\xbb\xbf \r\n\t")
    if re.match(rb"\{|\[\s*[\[{]", start):
        return path.rename(path.with_suffix(".json"))
    return path.rename(
        path.with_suffix({b"PK\3\4": ".xlsx", b"PAR1": ".parquet"}.get(start[:4], ".csv"))
    )
