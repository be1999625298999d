"""Signs that a query's names and values do not match the question's."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from multitab.prompt.linking import Links
from multitab.prompt.query_reading import CLAUSES, Term, sql_terms
from multitab.sql.pieces import Piece
from multitab.tables.words import STOP_STEMS, name_stems, stems

_SELECT, _ON = CLAUSES.index("select"), CLAUSES.index("on")


def signals(pieces: Sequence[Piece], question: str, links: Links) -> dict[str, float]:
    terms = sql_terms(pieces)
    tables = {term.table for term in terms if term.table}
    columns = {t.column for t in terms if t.is_name and t.column and t.clause != _ON}
    joins = Counter(t.column.table for t in terms if t.is_name and t.column and t.clause == _ON)
    idle = {table for table, count in joins.items() if count == 1} - {c.table for c in columns}
    values = [term for term in terms if term.value is not None]

    named = {word for name in (*tables, *(c.column for c in columns)) for word in name_stems(name)}
    covered = {links.names.get(word) for word in named}
    covered |= {word for term in values for word in stems(term.text)}
    linked = {c for c in columns if c in links.columns and links.columns[c].mentioned}
    misplaced = [
        term
        for term in values
        if term.column not in linked and isinstance(term.value, str) and "%" not in term.value
        if links.valued.intersection(stems(term.value))
    ]
    items = _select_items(terms)
    return {
        "idle tables": sum(1 - 0.5 * links.share_asked(table) for table in idle),
        "unasked tables": sum(1 - links.share_asked(table) for table in tables),
        "unused names": len((links.asked & set(links.names)) - covered),
        "unused values": len(links.valued - covered - STOP_STEMS),
        "misplaced values": len(misplaced),
        "repeated items": len(items) - len({tuple((t.text, t.column) for t in i) for i in items}),
        "items out of order": _inversions(items, stems(question), links),
    }


def _select_items(terms: Sequence[Term]) -> list[list[Term]]:
    items: list[list[Term]] = [[]]
    for term in terms[1:]:
        if term.clause != _SELECT:
            break
        if term.text == ",":
            items.append([])
        elif term.text != "distinct" or items[-1]:
            items[-1].append(term)
    return items


def _inversions(items: Sequence[Sequence[Term]], words: list[str], links: Links) -> int:
    """Pairs of plain columns that the question names in the other order."""
    said = [
        {links.names.get(word) for word in name_stems(item[0].column.column)} & set(words)
        for item in items
        if len(item) == 1 and item[0].column
    ]
    return sum(
        min(map(words.index, map(str, first - second)))
        > min(map(words.index, map(str, second - first)))
        for first, second in combinations(said, 2)
        if first - second and second - first
    )
