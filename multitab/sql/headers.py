"""The headers that SQLite gives a query's columns, found without running it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from multitab.sql.pieces import ColumnRef, Keyword, Label, Placed, Value

_START_OF_LIST = set(map(Keyword, ("select", "distinct", "all")))
_END_OF_LIST = set(map(Keyword, ("from", "union", "intersect", "except", "where", "order by")))


class SelectItem(NamedTuple):
    pieces: range
    header: str


def select_items(sql: str, placed: Sequence[Placed]) -> list[SelectItem]:
    """The items of the SELECT that names the answer's columns. A star is one item."""
    items: list[SelectItem] = []
    depth, start = 0, None
    for index, piece in enumerate([*(item.piece for item in placed), Keyword("from")]):
        depth += (piece == Keyword("(")) - (piece == Keyword(")"))
        if depth:
            continue
        if start in (None, index) and piece in _START_OF_LIST:
            start = index + 1
        elif start is not None and (piece == Keyword(",") or piece in _END_OF_LIST):
            if index > start:
                items.append(SelectItem(range(start, index), _header(sql, placed[start:index])))
            if piece in _END_OF_LIST:
                break
            start = index + 1
    return items


def _header(sql: str, item: Sequence[Placed]) -> str:
    pieces, last_token = [placed.piece for placed in item], item[-1].token
    if pieces[::2] == [Keyword("("), Keyword(")")] and isinstance(pieces[1], ColumnRef):
        return pieces[1].column.column
    last = pieces[-1]
    if isinstance(last, ColumnRef) and len(item) == 1:
        return last.column.column
    ends_expression = len(item) > 1 and (
        pieces[-2] in (Keyword("as"), Keyword(")"), Keyword("end"))
        or not isinstance(pieces[-2], Keyword)
    )
    if isinstance(last, Label | Value) and ends_expression:
        return last_token.text
    if isinstance(last, Label) and len(item) == 1:
        return last.text
    return sql[item[0].start : last_token.end + 1]
