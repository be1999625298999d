"""Guessing what a user's columns hold, so that questions can be asked about them."""

from __future__ import annotations

from collections.abc import Sequence

from curriculum.synthesis.databases import Generated, Meaning
from curriculum.synthesis.sampling import Sample
from multitab.prompt.query_reading import spoken
from multitab.tables.key_names import is_identifier
from multitab.tables.reading.dates import ISO
from multitab.tables.schema import BOOLEAN, ColumnId
from multitab.tables.table import Cell
from multitab.tables.words import name_stems, name_words, plural, stem

_LONGEST_VALUE = 60


def with_meanings(sample: Sample) -> Generated:
    nouns, meanings = {}, {}
    for schema in sample.schema.tables:
        *first, last = name_words(schema.name)
        noun = " ".join([*first, stem(last)])
        nouns[schema.name] = noun, plural(noun)
        for index, (name, declared) in enumerate(zip(schema.columns, schema.types, strict=True)):
            cells = [cell for cell in sample.tables[schema.name].column(index) if cell is not None]
            kind = "flag" if declared == BOOLEAN else _kind(name, cells)
            said = " ".join(spoken(name).partition(" (")[0].split())
            meanings[ColumnId(schema.name, name)] = Meaning((said,), kind)
    return Generated(sample.schema, sample.tables, nouns, meanings)


def _kind(name: str, cells: Sequence[Cell]) -> str:
    """`key` is for any column that questions should leave alone."""
    if not cells or is_identifier(name):
        return "key"
    if all(isinstance(cell, int | float) and abs(cell) < 1e15 for cell in cells):
        return "year" if "year" in name_stems(name) else "real"
    if not all(isinstance(cell, str) and 0 < len(cell.strip()) <= _LONGEST_VALUE for cell in cells):
        return "key"
    if all(ISO.fullmatch(str(cell)) for cell in cells):
        return "date"
    return "category" if len(set(cells)) <= len(cells) / 2 else "thing"
