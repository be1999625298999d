"""Deciding what a column holds, from all of its cells."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

from multitab.errors import AmbiguityError
from multitab.tables.reading.dates import read_date
from multitab.tables.reading.numbers import COMMA, CURRENCY, PLAIN_INTEGER, PLAIN_NUMBER, POINT
from multitab.tables.schema import BOOLEAN, DATE
from multitab.tables.table import Cell, cell_text

MISSING_MARKS = frozenset(
    ("na", "n/a", "n.a.", "null", "nan", "none", "-", "--", "\u2013", "\u2014", "?", "\\n", "#n/a")
) | {"#div/0!", "#value!", "#ref!", "#num!", "#name?"}
"""These are NULL among numbers and dates, and ordinary values among text."""

_BOOLEANS = {"true": 1, "false": 0}
_TESTS: dict[str, Callable[[str], object]] = {
    "integer": PLAIN_INTEGER.fullmatch,
    "plain": PLAIN_NUMBER.fullmatch,
    ".": POINT.pattern.fullmatch,
    ",": COMMA.pattern.fullmatch,
    "boolean": lambda text: text.lower() in _BOOLEANS,
    "dmy": partial(read_date, order="dmy"),
    "mdy": partial(read_date, order="mdy"),
}
_NUMBERS = {"integer", "plain", ".", ","}
_IMPLIED = {"integer": _NUMBERS, "plain": {"plain", "."}}
_PLAIN_SPACES = str.maketrans("\u00a0\u202f", "  ", "\0\ufeff")
_WIDE_DIGIT = re.compile("[\uff10-\uff19]")
_UNCLEAN = re.compile("[\0\u00a0\u202f\ufeff\uff10-\uff19]")
_SHORT_INTEGER = 15
_SAMPLE = 2000


def cleaned(text: str) -> str:
    """Without padding or NULs, with ordinary spaces, and with ordinary digits in a number."""
    text = text.translate(_PLAIN_SPACES).strip()
    narrow = unicodedata.normalize("NFKC", text) if _WIDE_DIGIT.search(text) else text
    return narrow if narrow is not text and any(test(narrow) for test in _TESTS.values()) else text


@dataclass(frozen=True)
class ColumnType:
    declared: str
    read: Callable[[str], Cell] | None = None
    """Converts a text. None if SQLite's own conversion, for the declared type, is right."""
    doubt: str | None = None
    """Why arithmetic on this column would mislead."""


class ColumnSurvey:
    """The readings that fit every cell seen so far."""

    def __init__(self, name: str, missing: Collection[str], is_text: bool) -> None:
        self.name = name
        self._missing = {"", *missing}
        self.fits = set() if is_text else set(_TESTS)
        self._is_forced = is_text
        self.marks: set[str] = set()
        self.is_padded = self.is_filled = self._has_values = self._has_real = False
        self._sample: list[str] = []
        self._currencies: set[str] = set()
        self._punctuation: set[str] = set()
        self._stray: str | None = None
        """A text that ended the last reading that fitted."""
        self._differing: dict[str, str] = {}
        """For `decimal` and `dates`, a text whose two readings differ."""

    def observe(self, cells: Sequence[Cell]) -> None:
        distinct = set(cells) - {None}
        given = {cell for cell in distinct if isinstance(cell, str)}
        if len(given) < len(distinct):
            self.is_filled = self._has_values = True
            self._has_real |= any(isinstance(cell, float) for cell in distinct)
            self.fits &= _NUMBERS
        texts = set(map(cleaned if _UNCLEAN.search("".join(given)) else str.strip, given))
        self.is_padded |= texts != given
        texts -= self._missing
        self.is_filled |= bool(texts)
        if len(self._sample) < _SAMPLE:
            self._sample += [cell_text(cell).strip() for cell in islice(cells, _SAMPLE)]
        if self.fits:
            marks = {text for text in texts if len(text) < 8 and text.lower() in MISSING_MARKS}
            self.marks |= marks
            self._narrow(texts - marks)

    def _narrow(self, texts: set[str]) -> None:
        passed: set[str] = set()
        for reading, test in _TESTS.items():
            if reading in self.fits and reading not in passed and all(map(test, texts)):
                is_short = reading != "integer" or max(map(len, texts), default=0) <= _SHORT_INTEGER
                passed |= _IMPLIED.get(reading, {reading}) if is_short else {reading}
        if not self.fits & passed:
            misfits = (text for text in texts if not any(test(text) for test in _TESTS.values()))
            self._stray = min(islice(misfits, _SAMPLE), default=None)
        self.fits &= passed
        self._has_values |= bool(texts)
        if self.fits & _NUMBERS and "integer" not in passed:
            joined = "\n".join(texts)
            self._punctuation.update(mark for mark in ".," if mark in joined)
            self._has_real |= bool(re.search("[0-9][eE]|nf", joined))
            self._currencies.update(CURRENCY.findall(joined) if "plain" not in passed else ())
            if {".", ","} <= self.fits:
                self._note_differing("decimal", texts, POINT.read, COMMA.read)
        if {"dmy", "mdy"} <= self.fits:
            self._note_differing("dates", texts, _TESTS["dmy"], _TESTS["mdy"])

    def _note_differing(
        self,
        topic: str,
        texts: set[str],
        first: Callable[[str], object],
        second: Callable[[str], object],
    ) -> None:
        if topic not in self._differing and (
            differing := [t for t in texts if first(t) != second(t)]
        ):
            self._differing[topic] = min(differing)

    def decide(self, decimal: str | None, dates: str | None, where: str) -> ColumnType:
        """`decimal` and `dates` settle the cells that could be read in two ways."""
        fits = self.fits if self._has_values else set()
        if "integer" in fits:
            return ColumnType("REAL" if self._has_real else "INTEGER")
        if marks := fits & {".", ","}:
            if len(self._currencies) > 1:
                return ColumnType(
                    "TEXT", doubt=f"it mixes {' and '.join(sorted(self._currencies))}"
                )
            if len(marks) == 2 and "decimal" in self._differing:
                marks = {decimal or self._ask("decimal", where, "decimal . or --decimal ,")}
            style = POINT if "." in marks else COMMA
            is_plain = "plain" in fits and style is POINT
            kind = "REAL" if self._has_real or style.decimal in self._punctuation else "INTEGER"
            return ColumnType(kind, float if is_plain else style.read)
        if "boolean" in fits:
            return ColumnType(BOOLEAN, lambda text: _BOOLEANS[text.lower()])
        if orders := fits & {"dmy", "mdy"}:
            if len(orders) == 2 and "dates" in self._differing:
                orders = {dates or self._ask("dates", where, "dates dmy or --dates mdy")}
            return ColumnType(DATE, partial(read_date, order=min(orders)))
        return ColumnType("TEXT", doubt=None if self._is_forced else self._doubt())

    def _ask(self, topic: str, where: str, options: str) -> str:
        raise AmbiguityError(
            f"{where}: {self._differing[topic]!r} in column {self.name!r} can be read in two ways. "
            f"Pass --{options} (in Python, `{topic}=` to `open_tables`)."
        )

    def _doubt(self) -> str | None:
        """A column of numbers or dates with a few other words in it is kept as text."""
        texts = [
            t for t in self._sample if t not in self._missing and t.lower() not in MISSING_MARKS
        ]
        for kind, readings in (("numbers", ".,"), ("dates", ("dmy", "mdy"))):
            others = [text for text in texts if not any(_TESTS[r](text) for r in readings)]
            if len(others) < 0.4 * len(texts) and not any(text.isdigit() for text in others):
                if stray := self._stray:
                    if stray.isdigit():
                        return None
                    remedy = f"If that means no value, pass --missing {stray!r}"
                    return f"it holds {kind}, and also {stray!r}. {remedy}"
                return f"its {kind} are written in more than one style"
        return None
