"""The tables that a server offers: those it was started with, and uploads."""

from __future__ import annotations

import re
import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from uuid import uuid4

from multitab.errors import LimitError, MultiTabError, SourceError
from multitab.export import delimited
from multitab.tables.database import Database
from multitab.tables.reading.options import ReadOptions
from multitab.tables.scratch import scratch_folder
from multitab.tables.sources import File, open_tables
from multitab.tables.table import Table

_MAX_UPLOADS = 100


class Workspace:
    def __init__(
        self, sources: Sequence[str], reading: Mapping[str, Any], examples: Path, max_upload_mb: int
    ) -> None:
        self._sources, self._reading = list(sources), dict(reading)
        self._examples = examples
        self._max_upload_mb = max_upload_mb
        self._scratch = scratch_folder()
        self._changing = threading.Lock()
        self.uploads: dict[str, File] = {}
        self.opened = self._open(self.uploads)

    @property
    def database(self) -> Database:
        if self.opened is None:
            raise SourceError("There are no tables yet. Add a file first.")
        return self.opened

    def _open(self, uploads: Mapping[str, File]) -> Database | None:
        given = [*self._sources, *uploads.values()]
        return open_tables(given, **self._reading) if given else None

    def place_for(self, name: str) -> Path:
        """Where to receive an upload. Its name gives the table's name and format, not a folder."""
        if (
            not re.fullmatch(r"[^./\\:\x00-\x1f][^/\\:\x00-\x1f]*", name)
            or len(name.encode()) > 200
        ):
            raise SourceError("A file's name may not start with a dot, or hold / \\ or :.")
        if name in self.uploads:
            raise SourceError(
                f"There is already a file named {name!r}. Remove it, or rename this one."
            )
        if len(self.uploads) >= _MAX_UPLOADS:
            raise LimitError(f"There are already {_MAX_UPLOADS} uploads. Remove one first.")
        folder = Path(self._scratch.name, uuid4().hex, "upload")
        folder.mkdir(parents=True)
        return folder / name

    def check_room(self, more_bytes: int) -> None:
        """Counts uploads that are still arriving, too."""
        used = sum(file.stat().st_size for file in Path(self._scratch.name).glob("*/*/*"))
        if used + more_bytes > self._max_upload_mb * 1e6:
            raise LimitError(
                f"Uploads may total {self._max_upload_mb} MB. Remove a file, or start the server "
                "with this one as a source."
            )

    def add(self, path: Path, **options: Any) -> None:
        """A file that cannot be read leaves the tables as they were."""
        usual = ReadOptions(**{name: v for name, v in self._reading.items() if name != "keys"})
        given = {name: value for name, value in options.items() if value}
        with self._changing:
            uploads = {**self.uploads, path.name: File(path, replace(usual, **given))}
            self.opened, self.uploads = self._open(uploads), uploads

    def remove(self, name: str) -> None:
        with self._changing:
            if name not in self.uploads:
                raise SourceError(f"There is no upload named {name!r}.")
            uploads = dict(self.uploads)
            removed = uploads.pop(name)
            self.opened, self.uploads = self._open(uploads), uploads
            removed.path.unlink()

    def save_example(self, question: str, sql: str) -> str:
        """Adds a line to the file that `multitab-train tune --examples` reads. Returns its name."""
        header, _, line = delimited(Table(("question", "sql"), [(question, sql)])).partition("\n")
        try:
            with self._changing, self._examples.open("a", encoding="utf-8", newline="") as file:
                file.write(line if file.tell() else f"{header}\n{line}")
        except OSError as error:
            raise MultiTabError(f"Cannot save the example: {error.strerror}.") from error
        return self._examples.name

    def close(self) -> None:
        self._scratch.cleanup()
