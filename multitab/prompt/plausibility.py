"""Signs that a query's names and values do not match the question's."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, pairwise

from multitab.prompt.linking import Links
from multitab.prompt.query_reading import CLAUSES, Term, sql_terms
from multitab.prompt.value_index import Profile
from multitab.sql.pieces import Piece
from multitab.tables.schema import Schema
from multitab.tables.words import STOP_STEMS, name_stems, stems

_SELECT, _ON, _WHERE, _GROUP = map(CLAUSES.index, ("select", "on", "where", "group by"))
_PAIRING = re.compile(r"=|(not )?in \( select( distinct)?")


def signals(
    pieces: Sequence[Piece], question: str, links: Links, schema: Schema
) -> dict[str, float]:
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
    bounds = [
        (term.value, links.columns[term.column].profile)
        for term in values
        if isinstance(term.value, int | float) and term.clause == _WHERE
        if term.column and term.column in links.columns
    ]
    return {
        "idle tables": sum(1 - 0.5 * links.share_asked(table) for table in idle),
        "unasked tables": sum(1 - links.share_asked(table) for table in tables),
        "unused names": len((links.asked & set(links.names)) - covered),
        "unused values": len(links.valued - covered - STOP_STEMS),
        "misplaced values": len(misplaced),
        "repeated items": len(items) - len({tuple((t.text, t.column) for t in i) for i in items}),
        "items out of order": _inversions(items, stems(question), links),
        "unkeyed pairs": _unkeyed_pairs(terms, schema),
        "mistyped": sum(_is_mistyped(term, links) for term in terms),
        "outlying numbers": sum(_is_outlying(*bound) for bound in bounds),
        "unjoined groups": _unjoined_groups(terms, schema),
    }


def _is_outlying(number: float, held: Profile) -> bool:
    low, high = held.span
    return held.is_numeric and not low - 2 * abs(low) / 3 <= number <= high + 2 * abs(high)


def _unjoined_groups(terms: Sequence[Term], schema: Schema) -> int:
    """Foreign keys that a join's rows are grouped by, though it joins on others."""
    joined, grouped = ({t.column for t in terms if t.clause == c} for c in (_ON, _GROUP))
    return len((grouped & schema.parents.keys()) - joined) if joined else 0


def _unkeyed_pairs(terms: Sequence[Term], schema: Schema) -> int:
    """Columns that a join or an IN sets side by side, though neither keys nor names relate them."""
    parents = schema.parents
    names = [(index, t.column) for index, t in enumerate(terms) if t.is_name and t.column]
    return sum(
        parents.get(left, left) != parents.get(right, right)
        and name_stems(left.column) != name_stems(right.column)
        for (start, left), (end, right) in pairwise(names)
        if _PAIRING.fullmatch(" ".join(term.text for term in terms[start + 1 : end]))
    )


def _is_mistyped(term: Term, links: Links) -> bool:
    """Whether it adds up text, or sets a word against numbers, or a number against words."""
    if not (term.column and (column := links.columns.get(term.column))):
        return False
    holds_words = any(word.isalpha() for word in column.profile.words)
    if isinstance(term.value, str):
        return column.profile.is_numeric and term.value.isalpha()
    is_sum = not term.is_name and term.text in ("sum", "avg")
    is_compared = term.value is not None and term.clause == _WHERE
    return holds_words and not column.profile.is_numeric and (is_sum or is_compared)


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
