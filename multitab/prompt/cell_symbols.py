"""What the model may write in a table beside pointers, and in which order."""

from __future__ import annotations

import string
from collections.abc import Sequence

from multitab.prompt.encoding import END, Target, UnteachableError
from multitab.sql.assembly import FUNCTIONS
from multitab.sql.comparison import rounded
from multitab.tables.table import Cell, cell_text

CALLS = (*(f"{function}(" for function in FUNCTIONS), "count(distinct ")
"""Each comes before a pointer to a header, as in `avg(age)`."""
_CHARACTERS = string.digits + string.ascii_letters + string.punctuation + " "
SYMBOLS = ("end", "rows", "lead", "next", "null", "count(*)", *CALLS, *_CHARACTERS)
CHOICE = {symbol: choice for choice, symbol in enumerate(SYMBOLS)}
_CALLS = range(CHOICE[CALLS[0]], CHOICE[CALLS[-1]] + 1)
_SPELLING = range(_CALLS.stop, len(SYMBOLS))
_ROWS, _LEAD = CHOICE["rows"], CHOICE["lead"]


def spell(cell: Cell) -> Target:
    if cell is None:
        return [[CHOICE["null"]]]
    text = cell_text(rounded(cell))
    if not set(text) <= set(_CHARACTERS):
        raise UnteachableError(f"{text!r} is in no table, and cannot be spelt.")
    return [[CHOICE[symbol]] for symbol in (*text, "next")]


def rectangular(span_count: int, steps: Sequence[int]) -> list[int]:
    """The choices after which the table can still have a header and only whole rows."""
    pointers = range(len(SYMBOLS), len(SYMBOLS) + span_count)
    if steps and steps[-1] in _SPELLING:
        return [CHOICE["next"], *_SPELLING]
    if steps and steps[-1] in _CALLS:
        return [*pointers]
    closed = [step for step in steps if not _CALLS.start <= step < _SPELLING.stop]
    if _ROWS not in closed:
        marks = [_LEAD] if not closed else [] if closed == [_LEAD] else [_ROWS]
        return [*marks, CHOICE["count(*)"], *_CALLS, *_SPELLING, *pointers]
    width = closed.index(_ROWS)
    is_row_whole = (len(closed) - width - 1) % width == 0
    return [*[END] * is_row_whole, CHOICE["null"], CHOICE["next"], *_SPELLING, *pointers]
