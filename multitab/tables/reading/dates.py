"""Dates as people write them, turned into ISO text, which SQLite sorts and computes with."""

from __future__ import annotations

import re
from datetime import date, datetime, time
from functools import lru_cache

ISO = re.compile(
    r"\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])"
    r"(?: \d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[-+]\d\d:\d\d)?)?"
)
_PARTS = re.compile(
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?(?P<day>.{6,24}?)"
    r"(?:(?:[ t]|, | at )(?P<clock>\d\d?:\d\d(?::\d\d)?)(?P<fraction>\.\d+)? ?(?P<half>[ap]m)?"
    r"(?P<zone>z|[-+]\d\d:\d\d)?)?"
)
_TWO_NUMBERS = re.compile(r"\d\D+\d")
"""Every date has a day and a year. Looking for them spares most text the slow tries."""
_NAMED_MONTH = [
    spelling.replace("M", month).replace("Y", year)
    for spelling in ("%d M Y", "M %d Y")
    for month in ("%b", "%B")
    for year in ("%Y", "%y")
]
_NUMERIC = {"dmy": ("%d %m %Y", "%d %m %y"), "mdy": ("%m %d %Y", "%m %d %y")}


@lru_cache(maxsize=16384)
def read_date(text: str, order: str) -> str | None:
    """The ISO form, if the text is a date when its numbers are read in this order."""
    if ISO.fullmatch(text):
        return text
    if not _TWO_NUMBERS.search(text):
        return None
    parts = _PARTS.fullmatch(text.lower())
    day = _read_day(parts["day"], order) if parts else None
    if not (parts and day and parts["clock"]):
        return day
    hour, minute, second, *_ = (*map(int, parts["clock"].split(":")), 0)
    if parts["half"]:
        hour = hour % 12 + 12 * (parts["half"] == "pm")
    ending = (parts["fraction"] or "") + (parts["zone"] or "").upper()
    return f"{day} {hour:02}:{minute:02}:{second:02}{ending}" if hour < 24 else None


@lru_cache(maxsize=65536)
def _read_day(text: str, order: str) -> str | None:
    if re.fullmatch(r"\d{4}([-/.])\d\d?\1\d\d?", text):
        spellings: tuple[str, ...] | list[str] = ["%Y %m %d"]
    elif re.fullmatch(r"\d\d?\. ?\d\d?\. ?\d{4}|\d\d\.\d\d\.\d\d", text):
        spellings = _NUMERIC["dmy"]  # No country puts the month first with dots.
    elif re.fullmatch(r"\d\d?([-/])\d\d?\1(\d\d|\d{4})", text):
        spellings = _NUMERIC[order]
    else:
        spellings = _NAMED_MONTH if re.search("[a-z]{3}", text) else []
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b|(?<=sep)t\b", "", text))
    for spelling in spellings:
        try:
            return datetime.strptime(" ".join(words), spelling).date().isoformat()
        except ValueError:
            continue
    return None


def iso_text(moment: date | time) -> str:
    return moment.isoformat(" ") if isinstance(moment, datetime) else moment.isoformat()
