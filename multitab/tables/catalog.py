"""Gathering tables from several sources behind one connection, each under its own name."""

from __future__ import annotations

import sqlite3
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from multitab.errors import SourceError
from multitab.tables.database import (
    Database,
    Store,
    connect,
    connect_for_loading,
    create_table,
    read_only_uri,
)
from multitab.tables.reading.grid import Loaded
from multitab.tables.schema import ForeignKey, Schema, TableSchema, fold, quote, unique_names
from multitab.tables.scratch import scratch_folder
from multitab.tables.table import Row

_MAX_ATTACHED = 10
"""SQLite's limit. Tables of further files are copied."""


@dataclass
class _Entry:
    schema: TableSchema
    origin: Path
    """The user's file, whose name and folder tell apart tables of one name."""
    rows: Iterable[Row] | None = None
    file: Path | None = None
    stored_as: str = ""


class Catalog:
    def __init__(self) -> None:
        self._scratch = scratch_folder()
        self.folder = Path(self._scratch.name)
        self._entries: list[_Entry] = []
        self._keys: list[tuple[Path, ForeignKey]] = []

    def add_rows(self, tables: Sequence[Loaded], name: str | None, origin: Path) -> None:
        self._add([_Entry(schema, origin, rows) for schema, rows in tables], name)

    def add_stored(
        self,
        file: Path,
        tables: Mapping[str, TableSchema],
        keys: Sequence[ForeignKey],
        name: str | None,
        origin: Path,
    ) -> None:
        if not tables:
            raise SourceError(f"{origin} holds no tables.")
        self._add([_Entry(schema, origin, None, file, at) for at, schema in tables.items()], name)
        self._keys += [(file, key) for key in keys]

    def _add(self, entries: list[_Entry], name: str | None) -> None:
        """A given name renames a file's only table, or picks one of its several."""
        if name and len(entries) > 1:
            held = ", ".join(entry.schema.name for entry in entries)
            origin = entries[0].origin
            entries = [entry for entry in entries if fold(entry.schema.name) == fold(name)]
            if not entries:
                raise SourceError(f"{origin} holds {held}. Name one of them, or give it no name.")
        for entry in entries:
            entry.schema = replace(
                entry.schema, name=name or entry.schema.name or entry.origin.stem
            )
        self._entries += entries

    def build(self) -> Database:
        hidden = self._rename_clashes()
        files = list(dict.fromkeys(entry.file for entry in self._entries if entry.file))
        attached = sorted(files, key=lambda file: -file.stat().st_size)[:_MAX_ATTACHED]
        main, views = self.folder / ".tables.sqlite", []
        try:
            with closing(connect_for_loading(main)) as connection:
                for entry in self._entries:
                    name, stored = entry.schema.name, entry.stored_as
                    if entry.file not in attached:
                        rows = _stored_rows(entry) if entry.rows is None else entry.rows
                        create_table(connection, replace(entry.schema, primary_key=()), rows)
                    # SQLite takes a bare name from the first file that has it.
                    elif name != stored or entry.file != attached[0]:
                        views.append((name, f"f{attached.index(entry.file)}.{quote(stored)}"))
        except (sqlite3.Error, UnicodeError) as error:
            raise SourceError(f"Cannot load the table {name!r}: {error}.") from error
        # A name that two files shared must not quietly mean the first of them.
        views += [(name, f"main.{quote(name)}") for name in hidden]

        def open_connection(_scratch: object = self._scratch) -> sqlite3.Connection:
            """Holding the scratch folder keeps it for as long as the database is in use."""
            connection = connect(read_only_uri(main))
            for number, file in enumerate(attached):
                connection.execute(f"ATTACH ? AS f{number}", [read_only_uri(file)])
            for name, stored in views:
                connection.execute(f"CREATE TEMP VIEW {quote(name)} AS SELECT * FROM {stored}")
            return connection

        tables = tuple(entry.schema for entry in self._entries)
        return Database(Store(open_connection), Schema(tables, tuple(self._renamed_keys())))

    def _rename_clashes(self) -> set[str]:
        """Prefix tables of one name with their file or folder. Returns the names given up."""
        wanted = [entry.schema.name for entry in self._entries]
        names = list(wanted)
        for prefix in (lambda p: p.stem, lambda p: p.resolve().parent.name, lambda p: p.suffix[1:]):
            for shared, count in Counter(map(fold, names)).items():
                places = [place for place, name in enumerate(names) if fold(name) == shared]
                prefixes = [prefix(self._entries[place].origin) for place in places]
                if count > 1 and len(set(prefixes)) > 1:
                    for place, text in zip(places, prefixes, strict=True):
                        names[place] = (
                            names[place] if fold(text) == shared else f"{text}_{names[place]}"
                        )
        names = [f"_{name}" if fold(name).startswith("sqlite_") else name for name in names]
        final = unique_names(names, "table")
        for entry, old, new in zip(self._entries, wanted, final, strict=True):
            if fold(old) != fold(new):
                origin = entry.schema.origin
                notes = [
                    *origin.notes,
                    f"The table {old!r} of {entry.origin.name} is named {new!r}.",
                ]
                entry.schema = replace(entry.schema, origin=origin._replace(notes=notes))
            entry.schema = replace(entry.schema, name=new)
        stored = {fold(entry.stored_as) for entry in self._entries}
        return (set(map(fold, wanted)) & stored) - set(map(fold, final))

    def _renamed_keys(self) -> Iterable[ForeignKey]:
        names = {(entry.file, entry.stored_as): entry.schema.name for entry in self._entries}
        for file, key in self._keys:
            if (file, key.table) in names and (file, key.parent_table) in names:
                yield replace(
                    key, table=names[file, key.table], parent_table=names[file, key.parent_table]
                )


def _stored_rows(entry: _Entry) -> Iterable[Row]:
    assert entry.file
    with closing(connect(read_only_uri(entry.file))) as connection:
        yield from connection.execute(f"SELECT * FROM {quote(entry.stored_as)}")
