"""SQL to English: how likely a query makes a question says how well it answers that question."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from multitab.prompt.encoding import (
    BOS,
    EOS,
    MAX_POSITIONS,
    Example,
    Source,
    Target,
    Tokenizer,
)
from multitab.prompt.query_reading import spoken
from multitab.sql.assembly import abbreviate
from multitab.sql.pieces import ColumnRef, Keyword, Label, Piece, TableRef, Value, to_pieces
from multitab.tables.database import Database
from multitab.tables.schema import Schema
from multitab.tables.table import SourceCell

_IN_WORDS = {"desc": "descending", "avg": "average", "!=": "is not", "*": "all", "sum": "total"}
_LONGEST_WORD = 80


class QuestionPrompt:
    version: ClassVar[int] = 1
    symbols: ClassVar[tuple[str, ...]] = ()
    feature_count: ClassVar[int] = 0

    def __init__(self, query: str, database: Database, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        self.notes: list[str] = []
        self.source = query_source(to_pieces(query, database.schema), database.schema, tokenizer)

    def target(self, example: Example) -> Target:
        return question_target(example.query, self._tokenizer)

    def read(self, steps: Sequence[int]) -> str:
        return self._tokenizer.decode(steps)

    def evidence(self, steps: Sequence[int]) -> list[SourceCell]:
        return []


def query_source(pieces: Sequence[Piece], schema: Schema, tokenizer: Tokenizer) -> Source:
    pieces = abbreviate(pieces, schema)
    is_joined = len({piece for piece in pieces if isinstance(piece, TableRef)}) > 1
    words = (_said(piece, is_joined)[:_LONGEST_WORD] for piece in pieces)
    source = Source()
    source.add_each(_framed([token for word in words for token in tokenizer.encode(f" {word}")]))
    return source


def question_target(question: str, tokenizer: Tokenizer) -> Target:
    return [[token] for token in _framed(tokenizer.encode(" ".join(question.split())))]


def _framed(tokens: Sequence[int]) -> list[int]:
    return [BOS, *tokens[: MAX_POSITIONS - 2], EOS]


def _said(piece: Piece, is_joined: bool) -> str:
    match piece:
        case Keyword(text):
            return _IN_WORDS.get(text, text)
        case TableRef(name) | Label(_, name):
            return spoken(name)
        case ColumnRef((table, column)):
            return f"{spoken(table)}'s {spoken(column)}" if is_joined else spoken(column)
        case Value(value):
            return str(value)
    raise AssertionError(piece)
