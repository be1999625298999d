"""A query as a list of terms, each marked with the column and clause that it concerns.

This looks at names alone, never at the data.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from multitab.sql.assembly import FUNCTIONS
from multitab.sql.pieces import ColumnRef, Keyword, Label, Piece, TableRef, Value
from multitab.tables.schema import ColumnId, Schema
from multitab.tables.words import STOP_STEMS, WORD, as_number, name_stems, name_words, stem

CLAUSES = ("select", "from", "on", "where", "group by", "having", "order by", "limit")
_BRANCHES = set(map(Keyword, ("union", "intersect", "except")))
_ENDS_CONDITION = set(map(Keyword, (*CLAUSES, "join", "or", ")"))) | _BRANCHES


@dataclass
class Term:
    text: str
    column: ColumnId | None = None
    """The column that the term names, aggregates or is compared with."""
    table: str | None = None
    value: str | int | float | None = None
    is_name: bool = False
    clause: int | None = None
    is_nested: bool = False
    """Whether it is in a subquery, or after a set operator."""


def spoken(name: str) -> str:
    return " ".join(name_words(name))


def sql_terms(pieces: Sequence[Piece]) -> list[Term]:
    """One term for each piece."""
    terms: list[Term] = []
    clause, nested = 0, False
    column: ColumnId | None = None
    enclosing: list[tuple[int, bool]] = []
    for index, piece in enumerate(pieces):
        term = Term("")
        if piece in _ENDS_CONDITION or (piece == Keyword(",") and not enclosing):
            column = None
        match piece:
            case Keyword(text):
                term.text = text
                if text == "(":
                    enclosing.append((clause, nested))
                elif text == ")" and enclosing:
                    clause, nested = enclosing.pop()
                elif text in CLAUSES or text == "join":
                    clause = CLAUSES.index("from" if text == "join" else text)
                    nested |= text == "select" and bool(enclosing)
                elif text in FUNCTIONS:
                    argument = [
                        p for p in pieces[index + 2 : index + 4] if isinstance(p, ColumnRef)
                    ]
                    column = argument[0].column if argument else None
                nested |= piece in _BRANCHES
            case TableRef(name):
                term.text, term.table = spoken(name), name
            case ColumnRef(named, occurrence):
                column, term.is_name = named, True
                term.text = "other " * occurrence + spoken(named.column)
            case Value(value):
                is_negated = index > 1 and pieces[index - 1] == Keyword("-")
                is_negated = is_negated and isinstance(pieces[index - 2], Keyword)
                term.text = str(value)
                term.value = -value if is_negated and not isinstance(value, str) else value
            case Label(_, text):
                term.text = spoken(text)
        term.column, term.clause, term.is_nested = column, clause, nested
        terms.append(term)
    return terms


def english_terms(question: str, schema: Schema, values: Sequence[str]) -> list[Term]:
    """One term for each word, then one for each stored value that the question mentions."""
    names = {column: name_stems(column.column) for column in schema.columns}
    terms = []
    for word in WORD.findall(question):
        named = [c for c, words in names.items() if stem(word) in words - STOP_STEMS]
        column = min(named, key=lambda column: len(names[column]), default=None)
        terms.append(Term(word, column, value=as_number(word), is_name=column is not None))
    return terms + [Term(value, value=value) for value in values]
