"""Completing a FROM clause from the foreign keys."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence

from multitab.errors import QueryError
from multitab.sql.pieces import ColumnRef, Keyword, Piece, TableRef
from multitab.tables.schema import ForeignKey, Schema

Step = tuple[str, ForeignKey]
"""A table to join, and the key that joins it to an earlier one."""


def complete_joins(listed: Sequence[Piece], needed: Sequence[str], schema: Schema) -> list[Piece]:
    """A FROM clause that joins every listed and needed table.

    A clause with conditions or subqueries of its own keeps them; a bare list gets its conditions
    from the keys. Tables on the shortest path between two others are added.
    """
    tables = [piece.name for piece in listed if isinstance(piece, TableRef)]
    is_bare = all(isinstance(piece, TableRef) or piece == Keyword("join") for piece in listed)
    if is_bare and len(set(tables)) < len(tables):
        raise QueryError("A table is joined to itself without a condition.")
    if not tables:
        return list(listed)
    clause = list(listed[:1] if is_bare else listed)
    joined = tables[:1] if is_bare else list(tables)
    for wanted in (*tables, *needed):
        for table, key in _path(joined, wanted, schema):
            joined.append(table)
            clause += [Keyword("join"), TableRef(table)]
            for place, pair in enumerate(key.pairs):
                old, new = sorted(pair, key=lambda column: column.table == table)
                clause += [Keyword("and" if place else "on"), ColumnRef(old)]
                clause += [Keyword("="), ColumnRef(new)]
    return clause


def _path(joined: Sequence[str], wanted: str, schema: Schema) -> list[Step]:
    paths: dict[str, list[Step]] = {table: [] for table in joined}
    frontier = deque(reversed(joined))
    while frontier and wanted not in paths:
        table = frontier.popleft()
        for key in schema.foreign_keys:
            for near, far in ((key.table, key.parent_table), (key.parent_table, key.table)):
                if near == table and far not in paths:
                    paths[far] = [*paths[table], (far, key)]
                    frontier.append(far)
    if wanted not in paths:
        raise QueryError(f"No key joins {wanted!r} to {joined[0]!r}. State one with --key.")
    return paths[wanted]


def without_implied_joins(listed: Sequence[Piece], schema: Schema) -> list[Piece]:
    """The bare list of tables if the keys leave only these conditions; otherwise the clause."""
    tables = [piece for piece in listed if isinstance(piece, TableRef)]
    bare: list[Piece] = [piece for table in tables for piece in (Keyword("join"), table)]
    del bare[:1]
    glue = {Keyword(word) for word in ("join", "on", "and", "=")}
    if not all(isinstance(piece, TableRef | ColumnRef) or piece in glue for piece in listed):
        return list(listed)
    among = schema.with_tables(schema[table.name] for table in tables)
    links = [frozenset((key.table, key.parent_table)) for key in among.foreign_keys]
    try:
        implied = _equalities(complete_joins(bare, (), among))
    except QueryError:
        return list(listed)
    return bare if len(set(links)) == len(links) and implied == _equalities(listed) else [*listed]


def _equalities(clause: Sequence[Piece]) -> set[frozenset[Piece]]:
    triples = zip(clause, clause[1:], clause[2:], strict=False)
    return {frozenset((left, right)) for left, sign, right in triples if sign == Keyword("=")}
