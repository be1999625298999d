"""Large files, kept as SQLite in the user's cache folder so that they are read only once."""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import astuple, replace
from pathlib import Path

from platformdirs import user_cache_path

from multitab.tables.database import connect, connect_for_loading, create_table, read_only_uri
from multitab.tables.reading.grid import Loaded
from multitab.tables.reading.options import ReadOptions
from multitab.tables.schema import Origin, TableSchema
from multitab.tables.scratch import is_scratch

FORMAT_VERSION = 1
"""Part of each entry's name. Raise it when a reader's results change."""
SMALLEST_CACHED = 8_000_000
_DAYS_KEPT = 14

Entry = tuple[Path, dict[str, TableSchema]]
"""A SQLite file, and its tables by the names that they are stored under."""


def is_worth_caching(path: Path) -> bool:
    """Uploads and standard input are never kept."""
    return path.stat().st_size >= SMALLEST_CACHED and not is_scratch(path)


def cache_folder() -> Path | None:
    chosen = os.environ.get("MULTITAB_CACHE")
    if chosen == "off":
        return None
    folder = (Path(chosen) if chosen else user_cache_path("multitab")) / "tables"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None


def fingerprint(path: Path) -> str:
    """Changes whenever the file does. It includes a SQLite file's write-ahead log."""
    files = [path.resolve(), Path(f"{path.resolve()}-wal")]
    stats = [file.stat() for file in files if file.exists()]
    return repr([str(files[0]), *((s.st_size, s.st_mtime_ns, s.st_ctime_ns) for s in stats)])


def cached(
    path: Path, options: ReadOptions, folder: Path, read: Callable[[], Sequence[Loaded]]
) -> Entry:
    state = fingerprint(path)
    key = hashlib.sha256(repr((FORMAT_VERSION, state, options)).encode()).hexdigest()[:24]
    entry = folder / f"{key}.sqlite"
    _remove_stale(folder)
    if not entry.exists():
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            draft = Path(scratch, entry.name)
            with closing(connect_for_loading(draft)) as connection:
                tables = {}
                for number, (schema, rows) in enumerate(read()):
                    create_table(connection, replace(schema, name=f"t{key}_{number}"), rows)
                    tables[f"t{key}_{number}"] = astuple(schema)
                about = json.dumps(
                    {"source": str(path.resolve()), "state": state, "tables": tables}
                )
                connection.execute("CREATE TABLE _multitab_about AS SELECT ? AS json", [about])
            draft.replace(entry)
    entry.touch()
    return entry, {
        stored: TableSchema(name, tuple(columns), tuple(types), (), Origin(*origin))
        for stored, (name, columns, types, _, origin) in _about(entry)["tables"].items()
    }


def _about(entry: Path) -> dict:
    with closing(connect(read_only_uri(entry))) as connection:
        return json.loads(connection.execute("SELECT json FROM _multitab_about").fetchone()[0])


def _remove_stale(folder: Path) -> None:
    """No copy outlives a change to its file, the file's removal, or two weeks without use."""
    for entry in folder.iterdir():
        with suppress(OSError):
            is_old = time.time() - entry.stat().st_mtime > _DAYS_KEPT * 86400
            if entry.is_dir():  # A load that was killed.
                if is_old and entry.name.startswith("tmp"):
                    shutil.rmtree(entry)
                continue
            with suppress(sqlite3.Error):
                about = _about(entry)
                if is_old or fingerprint(Path(about["source"])) != about["state"]:
                    entry.unlink()
