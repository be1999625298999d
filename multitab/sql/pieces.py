"""A query as a flat list of pieces, free of table aliases and of spelling choices."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

import sqlglot
from sqlglot import exp
from sqlglot.tokens import Token, TokenType

from multitab.sql.parsing import parse, resolve, visible_sources
from multitab.tables.schema import ColumnId, Schema, fold

_USUAL_SPELLING = {"<>": "!=", "==": "="}
_UNSAID = {";", "asc", "inner", "outer"}


@dataclass(frozen=True)
class Keyword:
    """A keyword, function name or punctuation mark, in lower case."""

    text: str


@dataclass(frozen=True)
class TableRef:
    name: str


@dataclass(frozen=True)
class ColumnRef:
    column: ColumnId
    occurrence: int = 0
    """Which use of the table is meant, counting outwards from the nearest SELECT."""


@dataclass(frozen=True)
class Value:
    value: str | int | float


@dataclass(frozen=True)
class Label:
    """A name that the query itself defines, numbered by first appearance."""

    number: int
    text: str = field(default="", compare=False)


Piece = Keyword | TableRef | ColumnRef | Value | Label


class Placed(NamedTuple):
    piece: Piece
    token: Token
    start: int
    """Where the piece begins in the SQL, counting a column's qualifier."""


def to_pieces(sql: str, schema: Schema) -> list[Piece]:
    return [placed.piece for placed in placed_pieces(sql, schema)]


def placed_pieces(sql: str, schema: Schema) -> list[Placed]:
    named = _named_pieces(parse(sql, schema), schema)
    tokens = sqlglot.tokenize(sql, read="sqlite")
    labels: dict[str, int] = {}
    pieces: list[Placed] = []
    for index, token in enumerate(tokens):
        before, after = tokens[index - 1], tokens[(index + 1) % len(tokens)]
        piece = named[token.start] if token.start in named else _plain_piece(token)
        declares_alias = token.token_type == TokenType.ALIAS and named.get(after.start, 0) is None
        ends_qualifier = token.token_type == TokenType.DOT and named.get(before.start, 0) is None
        if isinstance(piece, Label):
            piece = Label(labels.setdefault(fold(piece.text), len(labels)), piece.text)
        if piece and not declares_alias and not ends_qualifier:
            first = tokens[index - 2] if before.token_type == TokenType.DOT else token
            pieces.append(Placed(piece, token, first.start))
    return pieces


def _plain_piece(token: Token) -> Piece | None:
    if token.token_type == TokenType.STRING:
        return Value(token.text)
    if token.token_type == TokenType.NUMBER:
        return Value(int(token.text) if token.text.isdigit() else float(token.text))
    text = " ".join(token.text.lower().split())
    return None if text in _UNSAID else Keyword(_USUAL_SPELLING.get(text, text))


def _named_pieces(tree: exp.Expr, schema: Schema) -> dict[int, Piece | None]:
    """What each name stands for, by its offset. Table aliases and qualifiers stand for None."""
    named: dict[int, Piece | None] = {}
    for node in tree.find_all(exp.Identifier, exp.Literal):
        if "start" not in node.meta:
            continue
        if isinstance(node, exp.Identifier):
            named[node.meta["start"]] = _identify(node, schema)
        elif node.is_string:
            named[node.meta["start"]] = Value(node.name)
    return named


def _identify(name: exp.Identifier, schema: Schema) -> Piece | None:
    owner = name.parent
    if isinstance(owner, exp.Table) and (table := schema.find(name.name)):
        return TableRef(table.name)
    if isinstance(owner, exp.TableAlias) and not isinstance(owner.parent, exp.CTE):
        return None
    if isinstance(owner, exp.Column):
        if name.arg_key == "this":
            mention = resolve(owner, schema)
            return ColumnRef(*mention) if mention else Label(0, name.name)
        if owner.is_star:
            for source in visible_sources(owner):
                table = schema.find(source.name)
                if table and fold(source.alias_or_name) == fold(name.name):
                    return TableRef(table.name)
        return None
    return Label(0, name.name)
