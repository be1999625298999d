"""From pieces back to SQL that a person can read and edit."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import lru_cache

from sqlglot.dialects.sqlite import SQLite

from multitab.errors import QueryError
from multitab.sql.joins import complete_joins, without_implied_joins
from multitab.sql.pieces import ColumnRef, Keyword, Label, Piece, TableRef, Value
from multitab.tables.schema import Schema, quote

FUNCTIONS = ("count", "sum", "avg", "min", "max")
_CALLS = (*FUNCTIONS, "strftime", "cast", "nullif")
_OPEN, _CLOSE, _FROM, _SELECT = map(Keyword, ("(", ")", "from", "select"))
_SET_OPERATORS = set(map(Keyword, ("union", "intersect", "except")))
_AFTER_FROM = set(map(Keyword, ("where", "group by", "having", "order by", "limit")))
_NO_SPACE_AFTER = set(map(Keyword, ("(", ".", *_CALLS)))
_NO_SPACE_BEFORE = set(map(Keyword, (")", ",", ".")))

Scope = list[tuple[str, str]]
"""The tables that a SELECT can see, nearest first, each with the name that it goes by."""


def assemble(pieces: Sequence[Piece], schema: Schema) -> str:
    """The SQL, with its joins completed and columns qualified where they have to be."""
    return _query(pieces, schema, [])


def abbreviate(pieces: Sequence[Piece], schema: Schema) -> list[Piece]:
    """The pieces, less the join conditions that `assemble` restores."""
    pieces = list(pieces)
    for start in reversed([index + 1 for index, piece in enumerate(pieces) if piece == _FROM]):
        end = start + _clause_length(pieces[start:])
        pieces[start:end] = without_implied_joins(pieces[start:end], schema)
    return pieces


def _outermost(pieces: Sequence[Piece]) -> Iterator[tuple[int, Piece]]:
    """The pieces outside subqueries. A subquery appears as its opening parenthesis."""
    index = 0
    while index < len(pieces):
        yield index, pieces[index]
        index = _closing(pieces, index) + 1 if _opens_subquery(pieces, index) else index + 1


def _opens_subquery(pieces: Sequence[Piece], index: int) -> bool:
    return list(pieces[index : index + 2]) == [_OPEN, _SELECT]


def _closing(pieces: Sequence[Piece], opening: int) -> int:
    depth = 0
    for index in range(opening, len(pieces)):
        depth += (pieces[index] == _OPEN) - (pieces[index] == _CLOSE)
        if depth == 0:
            return index
    raise QueryError("A parenthesis is never closed.")


def _clause_length(pieces: Sequence[Piece]) -> int:
    """How many of the pieces after a FROM belong to its clause."""
    depth = 0
    for index, piece in enumerate(pieces):
        depth += (piece == _OPEN) - (piece == _CLOSE)
        if depth < 0 or (depth == 0 and (piece in _AFTER_FROM or piece in _SET_OPERATORS)):
            return index
    return len(pieces)


def _query(pieces: Sequence[Piece], schema: Schema, outer: Scope) -> str:
    for index, piece in _outermost(pieces):
        if isinstance(piece, Keyword) and piece in _SET_OPERATORS:
            left = _select(pieces[:index], schema, outer)
            return f"{left} {piece.text.upper()} {_query(pieces[index + 1 :], schema, outer)}"
    return _select(pieces, schema, outer)


def _select(pieces: Sequence[Piece], schema: Schema, outer: Scope) -> str:
    start = next((index + 1 for index, piece in _outermost(pieces) if piece == _FROM), None)
    if start is None:
        raise QueryError("A SELECT has no FROM.")
    end = start + _clause_length(pieces[start:])
    clause = list(pieces[start:end])
    if _SELECT not in clause:
        mentioned = [p.column.table for _, p in _outermost(pieces) if isinstance(p, ColumnRef)]
        needed = [table for table in mentioned if table not in dict(outer)]
        clause = complete_joins(clause, needed, schema)
    own: Scope = []
    for _, piece in _outermost(clause):
        if isinstance(piece, TableRef):
            earlier = sum(table == piece.name for table, _ in (*own, *outer))
            own.append((piece.name, f"{piece.name}_{earlier + 1}" if earlier else piece.name))
    whole = [*pieces[:start], *clause, *pieces[end:]]
    return _write(whole, range(start, start + len(clause)), schema, own, outer)


def _write(pieces: list[Piece], clause: range, schema: Schema, own: Scope, outer: Scope) -> str:
    declared = iter(own)
    reads_subquery = _SELECT in pieces[clause.start : clause.stop]
    text, previous = "", None
    for index, piece in _outermost(pieces):
        spaced = previous and previous not in _NO_SPACE_AFTER and piece not in _NO_SPACE_BEFORE
        text += " " if spaced else ""
        previous = piece
        match piece:
            case Keyword() if _opens_subquery(pieces, index):
                inner = pieces[index + 1 : _closing(pieces, index)]
                text += f"({_query(inner, schema, outer if index in clause else own + outer)})"
                previous = _CLOSE
            case Keyword(word):
                text += word if word in _CALLS else word.upper()
            case TableRef(name):
                alias = next(declared)[1] if index in clause else name
                text += identifier(name) + ("" if alias == name else f" AS {identifier(alias)}")
            case ColumnRef():
                visible = [] if reads_subquery else outer
                text += _column(piece, schema, own, visible, qualify=index in clause)
            case Value(value):
                text += (
                    "'" + value.replace("'", "''") + "'" if isinstance(value, str) else f"{value}"
                )
            case Label(number):
                text += f"value_{number + 1}"
    return text


def _column(piece: ColumnRef, schema: Schema, own: Scope, outer: Scope, qualify: bool) -> str:
    table, column = piece.column
    aliases = [alias for name, alias in own + outer if name == table]
    if not aliases:
        return identifier(column)  # It comes from a subquery in FROM.
    alias = aliases[min(piece.occurrence, len(aliases) - 1)]
    holders = [own_alias for name, own_alias in own if schema[name].find(column)]
    if holders == [alias] and not qualify:
        return identifier(column)
    return f"{identifier(alias)}.{identifier(column)}"


@lru_cache(maxsize=4096)
def identifier(name: str) -> str:
    """A name, quoted unless both SQLite and sqlglot read it bare as a name."""
    if not (name.isascii() and name.isidentifier()):
        return quote(name)
    keyword = SQLite.Tokenizer.KEYWORDS.get(name.upper())
    if keyword and keyword not in SQLite.parser_class.TYPE_TOKENS:
        return quote(name)
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            found = connection.execute(f"SELECT {name} FROM (SELECT 7 AS {quote(name)})").fetchone()
        except sqlite3.OperationalError:
            return quote(name)
    return name if found == (7,) else quote(name)
