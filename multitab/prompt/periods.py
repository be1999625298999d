"""Dates, months and years as a question writes them."""

from __future__ import annotations

import re
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

YEAR, MONTH, DAY, MONTH_OF_ANY_YEAR = "%Y", "%Y-%m", "%Y-%m-%d", "%m"

_SPELLINGS = {
    YEAR: ("%Y",),
    MONTH: ("%B %Y", "%b %Y", "%Y %m", "%m %Y", "%Y %B"),
    DAY: ("%Y %m %d", "%B %d %Y", "%b %d %Y", "%d %B %Y", "%d %b %Y", "%m %d %Y", "%d %m %Y"),
    MONTH_OF_ANY_YEAR: ("%B", "%b"),
}


class Period(NamedTuple):
    pattern: str
    """The strftime pattern that cuts a date down to this period's length."""
    text: str


def read_period(phrase: str) -> Period | None:
    """None if the phrase names no period, or could name two, as 03/04/2026 does."""
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b|\bof\b", "", phrase.lower()))
    today = date.today()
    relative = {
        "today": (DAY, today),
        "yesterday": (DAY, today - timedelta(1)),
        "this month": (MONTH, today),
        "last month": (MONTH, today - timedelta(today.day)),
        "this year": (YEAR, today),
        "last year": (YEAR, date(today.year - 1, 1, 1)),
    }
    if (text := " ".join(words)) in relative:
        pattern, day = relative[text]
        return Period(pattern, day.strftime(pattern))
    return _read_absolute(text) if len(words) <= 3 else None


@lru_cache(maxsize=4096)
def _read_absolute(text: str) -> Period | None:
    readings = set()
    for pattern, spellings in _SPELLINGS.items():
        for spelling in spellings:
            try:
                readings.add(Period(pattern, datetime.strptime(text, spelling).strftime(pattern)))
            except ValueError:
                continue
    return readings.pop() if len(readings) == 1 else None
