"""Fitting a query's values to the way in which their columns store them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from multitab.errors import AmbiguityError
from multitab.prompt.linking import ColumnLinks, Links
from multitab.prompt.periods import DAY, Period, read_period
from multitab.sql.pieces import ColumnRef, Keyword, Piece, Value
from multitab.tables.words import stems

_COMPARISONS = set(map(Keyword, ("=", "!=", "<", "<=", ">", ">=", "between", "like")))


def cut_to(pattern: str, column: Piece) -> list[Piece]:
    """`strftime(pattern, column)`"""
    return [Keyword("strftime"), Keyword("("), Value(pattern), Keyword(","), column, Keyword(")")]


def is_compared(pieces: Sequence[Piece], index: int) -> bool:
    """Whether a comparison with a value starts here."""
    pair = pieces[index : index + 2]
    return len(pair) == 2 and pair[0] in _COMPARISONS and isinstance(pair[1], Value)


def in_stored_forms(pieces: Sequence[Piece], links: Links, question: str) -> Iterator[Piece]:
    """`france` becomes `France`, `March 2024` a range of dates, and `20%` 0.2 among fractions."""
    index = 0
    while index < len(pieces):
        piece, index = pieces[index], index + 1
        if piece == Keyword("/") and not any(map(_is_real, pieces)):
            yield from (Keyword("*"), Value(1.0))  # SQLite would drop the remainder.
        if not (isinstance(piece, ColumnRef) and is_compared(pieces, index)):
            yield piece
            continue
        is_range = pieces[index] == Keyword("between")
        test = list(pieces[index : index + (4 if is_range else 2)])
        index += len(test)
        column = links.columns[piece.column]
        if column.profile.holds_dates and (dated := _dated(piece, test, column)):
            yield from dated
        else:
            is_exact = test[0] != Keyword("like")
            yield piece
            yield from (_stored(part, column, question) if is_exact else part for part in test)


def _is_real(piece: Piece) -> bool:
    return isinstance(piece, Value) and isinstance(piece.value, float)


def _stored(piece: Piece, column: ColumnLinks, question: str) -> Piece:
    match piece:
        case Value(str(text)) if text not in column.mentioned:
            alike = (v for v in column.mentioned if "".join(stems(v)) == "".join(stems(text)))
            return next(map(Value, alike), piece)
        case Value(int(number) | float(number)) if column.profile.is_fraction:
            if re.search(rf"(?<![\d.]){number:g}\s*(%|percent|per cent)", question):
                return Value(round(number / 100, 12))
    return piece


def _dated(column: ColumnRef, test: list[Piece], links: ColumnLinks) -> list[Piece] | None:
    phrases = [str(part.value).strip("%") for part in test if isinstance(part, Value)]
    periods = [period for phrase in phrases if (period := read_period(phrase))]
    if len(periods) < len(phrases):
        for phrase in phrases:
            if re.fullmatch(r"\d\d?[/.-]\d\d?[/.-]\d{4}", phrase) and not read_period(phrase):
                raise AmbiguityError(f"Is {phrase} day first or month first? Write it year first.")
        return None
    if len(periods) == 2 and periods[0].pattern != periods[1].pattern:
        periods = _in_one_pattern(*periods)
    texts = iter(period.text for period in periods)
    fitted = [Value(next(texts)) if isinstance(part, Value) else part for part in test]
    fitted[0] = Keyword("=") if fitted[0] == Keyword("like") else fitted[0]
    is_whole = periods[0].pattern == DAY and not links.profile.holds_times
    return [column, *fitted] if is_whole else [*cut_to(periods[0].pattern, column), *fitted]


def _in_one_pattern(first: Period, last: Period) -> list[Period]:
    """The ends of a range as days. In `March to May 2024`, March takes the year of May."""
    start = first.text if len(first.text) > 2 else f"{last.text[:4]}-{first.text}"
    end = last.text if len(last.text) > 2 else f"{start[:4]}-{last.text}"
    return [Period(DAY, f"{start}-01-01"[:10]), Period(DAY, end + "-12-31"[len(end) - 4 :])]
