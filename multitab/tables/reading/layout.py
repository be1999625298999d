"""Where the header and the data are, among a file's titles, blank rows and totals."""

from __future__ import annotations

import logging
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from multitab.errors import SourceError
from multitab.tables.reading.dates import read_date
from multitab.tables.reading.numbers import COMMA, CURRENCY, POINT
from multitab.tables.reading.options import ReadOptions
from multitab.tables.table import Cell, cell_text

_TAIL_ROWS = 8
_CELLS_PER_CHUNK = 3000
"""Few enough rows that the garbage collector never has to scan them."""
_ROWS_PER_REPORT = 500_000
_TOTAL = re.compile(r"(grand |sub)?totals?:?|sum:?|summe|gesamt", re.IGNORECASE)
_RULE = re.compile(r"[-=:+ ]*(--|==)[-=:+ ]*|```\w*")
_UNIT = re.compile(rf"[(\[].{{1,12}}[)\]]|{CURRENCY.pattern}|%|°[CF]|k?g|[kcm]?m|kWh|pcs|units|-")
logger = logging.getLogger(__name__)

RawRow = Sequence[Cell]


@dataclass
class Grid:
    """Rows as a file holds them. They are read twice, so that memory stays flat."""

    source: str
    rows: Callable[[], Iterator[RawRow]]
    details: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    usual_decimal: str | None = "."
    """The decimal mark to assume if no cell shows it."""
    is_bare: bool = False
    """Whether the first row is known to be the header, and all others to be data."""


def filled(row: RawRow) -> int:
    return sum(bool(cell_text(cell).strip()) for cell in row)


def _is_data(cell: Cell) -> bool:
    """A number or date. Years are left out, since they often head columns."""
    text = cell_text(cell).strip()
    return (_is_number(text) or _is_date(text)) and not re.fullmatch(r"(19|20)\d\d", text)


def _is_date(cell: Cell) -> bool:
    return any(read_date(cell_text(cell).strip(), order) for order in ("dmy", "mdy"))


def find_header(head: Sequence[RawRow], grid: Grid, options: ReadOptions) -> tuple[RawRow, int]:
    """The header's cells, and the index of the first row after it."""
    if grid.is_bare:
        return head[0], 1
    if options.header_row is not None:
        if not 0 <= options.header_row <= len(head):
            raise SourceError(f"{grid.source} has no row {options.header_row}.")
        place = options.header_row - 1
    else:
        place = _after_titles(head)
        if _lacks_header(head[place:]):
            grid.notes.append(f"{grid.source} has no header, so its columns are numbered.")
            return [None] * max(map(len, head)), place
    if place > 0:
        grid.details.append(f"header in row {place + 1}")
    if place < 0:
        return [None] * max(map(len, head)), 0
    if has_units := _is_units_row(head[place + 1 :]):
        grid.notes.append(f"{grid.source}: row {place + 2} holds units, and was left out.")
    return head[place], place + 1 + has_units


def _is_units_row(rows: Sequence[RawRow]) -> bool:
    """Whether the first row has only texts such as `kg` or `(EUR)`, and some are above numbers."""
    if len(rows) < 2:
        return False
    texts = [cell_text(cell).strip() for cell in rows[0]]
    are_units = all(_UNIT.fullmatch(text) and not _is_number(text) for text in texts if text)
    return are_units and any(
        text.strip("-") and _is_number(cell) for text, cell in zip(texts, rows[1], strict=False)
    )


def _after_titles(head: Sequence[RawRow]) -> int:
    """The first row that is about as full as the data, unless an earlier one is no title."""
    counts = [0 if _is_rule(row) else filled(row) for row in head]
    lengths = Counter(len(row) for row, count in zip(head, counts, strict=True) if count > 1)
    usual_length = max(lengths, key=lengths.__getitem__, default=1)
    most = min(max(counts), usual_length)
    full = next(index for index, count in enumerate(counts) if count >= 0.75 * most)
    for index in range(full):
        is_title = counts[index] <= 1 or 0 in counts[index:full]
        if not is_title and (2 * counts[index] > most or any(map(_is_data, head[full]))):
            return index
    # A header with one name, such as pandas writes above an index, is followed by data.
    if full and counts[full - 1] and len(head[full - 1]) > 1 and _lacks_header(head[full:]):
        return full - 1
    return full


def _lacks_header(rows: Sequence[RawRow]) -> bool:
    """Whether the first row has a number or date wherever the rows below do, and only there."""
    first, *rest = (row for row in rows if filled(row))
    if not rest or not any(map(_is_data, first)):
        return False
    shapes = {
        (index, _is_data(cell), _is_date(cell)) for row in rest for index, cell in enumerate(row)
    }
    own = ((i, _is_data(c), _is_date(c)) for i, c in enumerate(first))
    return shapes.issuperset(own) and not _is_series(first)


def _is_series(row: RawRow) -> bool:
    """Headers such as `1, 2, 3`."""
    numbers = [int(text) for cell in row if (text := cell_text(cell).strip()).isdecimal()]
    return len(numbers) >= 3 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _is_rule(row: RawRow) -> bool:
    texts = [text for cell in row if (text := cell_text(cell).strip())]
    return bool(texts) and all(map(_RULE.fullmatch, texts))


class Body:
    """The data rows: not blank rows, repeated headers, or a total or footnotes at the end."""

    def __init__(self, grid: Grid, header: RawRow, start: int) -> None:
        self._grid, self._header, self._start = grid, list(header), start
        self._before_blank: RawRow | None = None
        self.notes: list[str] = []

    def chunks(self, activity: str) -> Iterator[list[Sequence[Cell]]]:
        """The rows, some at a time, as columns."""
        rows, done = islice(self._grid.rows(), self._start, None), 0
        tail: list[RawRow] = []
        while raw := list(islice(rows, max(_CELLS_PER_CHUNK // len(self._header), _TAIL_ROWS))):
            is_regular = self._grid.is_bare or (done and self._is_regular(raw))
            chunk = tail + (raw if is_regular else self._tidied(raw, done, tail))
            chunk, tail = chunk[:-_TAIL_ROWS], chunk[-_TAIL_ROWS:]
            if chunk:
                yield list(zip(*chunk, strict=True))
            if (done + len(raw)) // _ROWS_PER_REPORT > done // _ROWS_PER_REPORT:
                logger.info("%s %s: %s rows", activity, self._grid.source, f"{done + len(raw):,}")
            done += len(raw)
        if tail := tail if self._grid.is_bare else self._without_footer(tail):
            yield list(zip(*tail, strict=True))

    def _is_regular(self, rows: list[RawRow]) -> bool:
        """A quick test that no row needs a closer look."""
        if set(map(len, rows)) != {len(self._header)} or self._header in rows:
            return False
        return all(row[0] and str(row[0])[0].isalnum() for row in rows)

    def _tidied(self, rows: list[RawRow], done: int, before: list[RawRow]) -> list[RawRow]:
        header, width = self._header, len(self._header)
        kept: list[RawRow] = []
        for number, row in enumerate(rows, self._start + done + 1):
            if not any(cell_text(cell).strip() for cell in row):
                self._before_blank = next(reversed(kept or before), None)
                continue
            if (number == self._start + 1 or len(row) < width) and _is_rule(row):
                continue
            if len(row) != width:
                if filled(row[width:]):
                    raise SourceError(
                        f"{self._grid.source}, row {number}: {len(row)} cells under {width} "
                        "headers. Quote cells that hold the delimiter, or pass --delimiter or "
                        "--header-row."
                    )
                row = [*row[:width], *[None] * (width - len(row))]
            if row != header or width == 1:
                kept.append(row)
        return kept

    def _without_footer(self, tail: list[RawRow]) -> list[RawRow]:
        end = len(tail)
        gap = next((index + 1 for index, row in enumerate(tail) if row is self._before_blank), end)
        if len(self._header) > 1 and all(map(_is_remark, tail[gap:])):
            end = gap
        if end > 1 and _is_total(tail[end - 1]) and not any(map(_is_total, tail[: end - 1])):
            end -= 1
        self.notes = [
            f"{self._grid.source}: the closing row {_label(row)!r} was left out."
            for row in tail[end:]
        ]
        return tail[:end]


def _label(row: RawRow) -> str:
    return next(text for cell in row if (text := cell_text(cell).strip()))


def _is_remark(row: RawRow) -> bool:
    return filled(row) == filled(row[:1]) == 1 and bool(re.search(r"^[#*]|:| .* ", _label(row)))


def _is_total(row: RawRow) -> bool:
    """A label such as `Total`, and otherwise nothing but numbers."""
    others = [cell for cell in row if cell_text(cell).strip()][1:]
    return bool(_TOTAL.fullmatch(_label(row)) and others and all(map(_is_number, others)))


def _is_number(cell: Cell) -> bool:
    return any(style.pattern.fullmatch(cell_text(cell).strip()) for style in (POINT, COMMA))
