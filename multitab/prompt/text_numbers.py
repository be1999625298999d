"""Comparing numbers that are stored as text, where SQLite would put 10 before 9."""

from __future__ import annotations

from collections.abc import Sequence

from multitab.prompt.linking import Links
from multitab.prompt.query_reading import CLAUSES, Term, sql_terms
from multitab.sql.pieces import ColumnRef, Keyword, Piece, Value

_ORDERINGS = {"<", "<=", ">", ">=", "between"}
_ORDER_BY = CLAUSES.index("order by")


def with_casts(pieces: list[Piece], links: Links) -> list[Piece]:
    """A column is cast only where its text could give another answer than its numbers."""
    widths = {
        index: links.columns[piece.column].profile.text_widths
        for index, piece in enumerate(pieces)
        if isinstance(piece, ColumnRef)
    }
    if not any(widths.values()):
        return pieces
    terms, cast = sql_terms(pieces), list(pieces)
    for index in reversed(widths):
        if widths[index] and _misleads(terms, index, widths[index]):
            cast[index : index + 1] = _as_number(pieces[index])
    return cast


def _misleads(terms: Sequence[Term], index: int, widths: frozenset[int]) -> bool:
    term, (sign, other) = terms[index], [*terms[index + 1 :], Term(""), Term("")][:2]
    call = terms[index - 2].text if terms[index - 1].text == "(" else None
    if call == "avg" or (sign.text in ("=", "!=") and not other.is_name):
        return 0 in widths and not isinstance(other.value, str)
    if sign.text in _ORDERINGS:
        bounds = terms[index + 2 : index + (5 if sign.text == "between" else 3) : 2]
        widths |= {len(bound.text) if bound.text.isdigit() else 0 for bound in bounds}
    elif not (
        call in ("min", "max")
        or terms[index - 1].text in _ORDERINGS
        or (term.clause == _ORDER_BY and not call)
    ):
        return False
    return 0 in widths or len(widths) > 1


def _as_number(column: Piece) -> list[Piece]:
    """`cast(nullif(column, '') AS NUMERIC)`"""
    opening, closing = ("cast", "(", "nullif", "("), (")", "as", "numeric", ")")
    return [*map(Keyword, opening), column, Keyword(","), Value(""), *map(Keyword, closing)]
