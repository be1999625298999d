"""CSV, TSV and other text tables."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import TextIO

from multitab.errors import SourceError
from multitab.tables.reading.layout import Grid
from multitab.tables.reading.options import ReadOptions

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
"""Offered more code pages than this, detection takes short Western files for other languages."""
_BLOCK = 1 << 16
_LINES_SNIFFED, _CHARACTERS_SNIFFED = 60, 20_000
_LONGEST_CELL = 20_000_000
_GAP = re.compile(r" {2,}")


def encoding_of(path: Path, options: ReadOptions) -> str:
    import chardet

    if options.encoding:
        return options.encoding
    with path.open("rb") as file:
        blocks = iter(lambda: b"".join(file.readlines(_BLOCK)), b"")
        # Plain ASCII says nothing about the rest of a file.
        sample = next((block for block in blocks if not block.isascii() or b"\0" in block), None)
    if sample is None:
        return "utf-8"
    found = chardet.detect(sample, include_encodings=_ENCODINGS, compat_names=False)["encoding"]
    if found is None:
        raise SourceError(f"{path.name} is not a text file.")
    return found


@contextmanager
def open_text(path: Path, encoding: str, source: str) -> Iterator[TextIO]:
    try:
        with path.open(
            encoding="utf-8-sig" if encoding == "utf-8" else encoding, newline=""
        ) as file:
            yield file
    except UnicodeError as error:
        raise SourceError(f"{source} is not all {encoding} text. Pass --encoding.") from error


def text_grid(path: Path, source: str, options: ReadOptions) -> Grid:
    encoding = encoding_of(path, options)
    with open_text(path, encoding, source) as file:
        lines = [line[:_CHARACTERS_SNIFFED] for line in islice(file, _LINES_SNIFFED)]
    declared = re.fullmatch(r'"?sep=(.)"?\s*', lines[0]) if lines else None
    delimiter = options.delimiter or (declared[1] if declared else _delimiter(lines))
    is_aligned = not delimiter and _is_aligned(lines)
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_CELL))

    def rows() -> Iterator[list[str]]:
        with open_text(path, encoding, source) as file:
            if declared:
                next(file)
            if is_aligned:
                yield from (_GAP.split(line.strip()) for line in file)
                return
            reader = csv.reader(
                file, delimiter=delimiter or ",", skipinitialspace=True, strict=True
            )
            try:
                yield from reader
            except csv.Error as error:
                raise SourceError(
                    f"{source}, line {reader.line_num}: {error}. Check the quotes up to there."
                ) from error

    details = [encoding, "aligned columns" if is_aligned else f"delimiter {delimiter or ','!r}"]
    # Semicolons separate cells where the decimal mark is a comma, so no mark is usual there.
    grid = Grid(source, rows, details, usual_decimal=None if delimiter == ";" else ".")
    if not options.encoding and not encoding.startswith("utf"):
        grid.notes.append(
            f"{source} was read as {encoding}. If letters look wrong, pass --encoding."
        )
    return grid


def _delimiter(lines: list[str]) -> str:
    from clevercsv import Detector

    sample = "".join(lines)[:_CHARACTERS_SNIFFED].replace("\0", "")
    dialect = Detector().detect(sample, delimiters=list(",;\t|"))
    return (dialect.delimiter or "") if dialect else ","


def _is_aligned(lines: list[str]) -> bool:
    widths = {len(_GAP.split(line.strip())) for line in lines if line.strip()}
    return min(widths, default=0) > 1
