"""Generated databases, on everyday subjects and in the naming styles that people use."""

from __future__ import annotations

import random
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from curriculum.synthesis.sampling import Sample
from curriculum.synthesis.values import value_maker
from multitab.tables.schema import ColumnId, ForeignKey, Schema, TableSchema, declared_type, fold
from multitab.tables.table import Cell, Table

_STYLES: tuple[Callable[[str], str], ...] = (
    lambda name: name.replace(" ", "_"),
    lambda name: name.replace(" ", "_"),
    lambda name: name.title().replace(" ", "_"),
    lambda name: name.title().replace(" ", ""),
    lambda name: name.title(),
    lambda name: name.capitalize(),
    lambda name: name.upper().replace(" ", "_"),
)
_UNITS = {"money": (" ($)", " (EUR)", " USD", " (£)"), "percent": (" (%)", " %", " pct")}
_SHORT = {"quantity": "qty", "amount": "amt", "number": "no", "date": "dt", "name": "nm"}


@dataclass(frozen=True)
class Meaning:
    """What a generated column holds, whatever its header looks like."""

    names: tuple[str, ...]
    kind: str


@dataclass(frozen=True)
class Generated(Sample):
    nouns: dict[str, tuple[str, str]]
    """Each table's subject, singular and plural."""
    meanings: dict[ColumnId, Meaning]


@cache
def _domains() -> list[dict[str, dict[str, Any]]]:
    text = Path(__file__).with_name("domains.toml").read_text(encoding="utf-8")
    return list(tomllib.loads(text).values())


def generate_database(rng: random.Random, max_rows: int) -> Generated:
    """A few tables joined by keys, with some NULLs, and some rows that nothing refers to."""
    style, is_terse, uses_plurals = rng.choice(_STYLES), rng.random() < 0.15, rng.random() < 0.6
    schemas: dict[str, TableSchema] = {}
    tables: dict[str, Table] = {}
    keys, nouns, meanings = [], {}, {}
    for subject, spec in rng.choice(_domains()).items():
        noun, plural = subject.split("/")
        name = style(plural if uses_plurals else noun)
        has_parent = any(str(kind).startswith("->") for kind in spec.values())
        size = rng.randint(
            max(max_rows // 4, 2), max_rows if has_parent else max(max_rows * 2 // 3, 3)
        )
        first, own_key = rng.choice((1, 1, 1, 101, 5001)), style(rng.choice(("id", f"{noun} id")))
        ids: list[Cell] = list(range(first, first + size))
        if rng.random() < 0.15:
            ids = [f"{noun[0].upper()}{number:03}" for number in range(first, first + size)]
        columns = {own_key: ids}
        meanings[ColumnId(name, own_key)] = Meaning(("id", f"{noun} id"), "key")
        for listed, kind in spec.items():
            names = tuple(listed.split("/"))
            if isinstance(kind, str) and kind.startswith("-> "):
                header, meaning = style(f"{listed} id"), Meaning((f"{listed} id",), "key")
                parent = schemas.get(kind[3:])
                targets = tables[parent.name].column(0) if parent else ids
                cells = rng.choices(targets, [rng.random() ** 2 for _ in targets], k=size)
                target = (parent.name, parent.primary_key) if parent else (name, (own_key,))
                keys.append(ForeignKey(name, (header,), *target))
            else:
                meaning, cells = _column(names, kind, size, rng)
                header = style(_header(meaning, is_terse, rng))
            columns[header], meanings[ColumnId(name, header)] = cells, meaning
        types = tuple(declared_type(set(map(type, cells))) for cells in columns.values())
        schemas[noun] = TableSchema(name, tuple(columns), types, (own_key,))
        tables[name] = Table(tuple(columns), list(zip(*columns.values(), strict=True)))
        nouns[name] = noun, plural
    return Generated(Schema(tuple(schemas.values()), tuple(keys)), tables, nouns, meanings)


def _column(
    names: tuple[str, ...], spec: str | list[str], size: int, rng: random.Random
) -> tuple[Meaning, list[Cell]]:
    cells: list[Cell]
    if isinstance(spec, list):
        kind, cells = "category", [*rng.choices(spec, [0.2 + rng.random() for _ in spec], k=size)]
    else:
        kind, *bounds = spec.split()
        draw = value_maker(kind, tuple(map(int, bounds)), rng)
        cells = [draw() for _ in range(size)]
    if rng.random() < 0.1:
        cells = [None if rng.random() < 0.25 else cell for cell in cells]
    return Meaning(names, kind), cells


def _header(meaning: Meaning, is_terse: bool, rng: random.Random) -> str:
    name = meaning.names[0] if rng.random() < 0.6 else rng.choice(meaning.names)
    if is_terse:
        return " ".join(_SHORT.get(w, w[: rng.choice((3, 4, 9))]) for w in name.split())
    if meaning.kind in _UNITS and rng.random() < 0.25:
        return name + rng.choice(_UNITS[meaning.kind])
    return f"is {name}" if meaning.kind == "flag" and rng.random() < 0.3 else name


def as_one_sheet(database: Generated, rng: random.Random) -> Generated:
    """One table, with columns of the tables that it refers to written out in it, and no keys."""
    children = [key.table for key in database.schema.foreign_keys]
    name = rng.choice([*database.tables, *children])
    table, title = database.tables[name], rng.choice((name, name, "Sheet1", "data", "export"))
    columns = {
        header: (database.meanings[ColumnId(name, header)], table.column(index))
        for index, header in enumerate(table.columns)
    }
    for key in database.schema.foreign_keys:
        if key.table == name:
            (_, ids), parent = columns.pop(key.columns[0]), database.tables[key.parent_table]
            rows, noun = {row[0]: row for row in parent.rows}, database.nouns[key.parent_table][0]
            for index, header in enumerate(parent.columns):
                meaning = database.meanings[ColumnId(key.parent_table, header)]
                if (
                    meaning.kind == "key"
                    or key.parent_table == name
                    or rng.random() < index / 8 - 0.15
                ):
                    continue
                if "name" in meaning.names[0] or meaning.names[0] == "title":
                    header, meaning = rng.choice(_STYLES)(noun), Meaning((noun,), meaning.kind)
                if fold(header) not in map(fold, columns):
                    columns[header] = meaning, [rows[row_id][index] for row_id in ids]
    if rng.random() < 0.5:
        del columns[table.columns[0]]
    sheet = Table(tuple(columns), list(zip(*(cells for _, cells in columns.values()), strict=True)))
    meanings = {ColumnId(title, header): meaning for header, (meaning, _) in columns.items()}
    schema = Schema((TableSchema.of(title, sheet),))
    return Generated(schema, {title: sheet}, {title: database.nouns[name]}, meanings)
