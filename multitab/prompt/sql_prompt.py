"""English to SQL: the model reads a question and a schema, and points at the query's parts.

Tables, columns and values are chosen by pointing, so every name exists, and every text value
comes from the question or from the data.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import ClassVar

from multitab.errors import GenerationError, LimitError, QueryError
from multitab.prompt.encoding import (
    BOS,
    END,
    EOS,
    MAX_POSITIONS,
    NO_GROUP,
    Example,
    Source,
    Target,
    Tokenizer,
    UnteachableError,
)
from multitab.prompt.linking import Hint, link_values
from multitab.prompt.selection import relevant_schema
from multitab.prompt.words import STOP_STEMS, WORD, as_number, name_stems, name_words, stem, stems
from multitab.sql.assembly import FUNCTIONS, abbreviate, assemble
from multitab.sql.pieces import ColumnRef, Keyword, Label, Piece, TableRef, Value, to_pieces
from multitab.tables.database import Database
from multitab.tables.schema import ColumnId, TableSchema

MAX_QUESTION_WORDS = 200

_KEYWORDS = (
    *("select", "distinct", "from", "join", "left", "on", "where", "group by", "having"),
    *("order by", "desc", "limit", "union", "intersect", "except", "all", "as", "and", "or"),
    *("not", "in", "exists", "like", "between", "is", "null", *FUNCTIONS),
    *("(", ")", ",", ".", "*", "+", "-", "/", "=", "!=", "<", "<=", ">", ">="),
)
_DIGITS = tuple("0123456789")
_LABELS = ("first", "second", "third")
_OTHER = "other"
"""Before a column: the next use of its table, in a self-join or a correlated subquery."""
_QUOTES = {"text": "{}", "containing": "%{}%", "starting": "{}%", "ending": "%{}"}
"""Each comes before pointers to the first and the last word of a phrase in the question."""
_SYMBOLS = ("end", *_KEYWORDS, *_DIGITS, *_LABELS, _OTHER, *_QUOTES)
_CHOICE = {symbol: choice for choice, symbol in enumerate(_SYMBOLS)}
_MAX_NAME_WORDS = 8


class Feature(IntEnum):
    QUESTION = 0
    TABLE = 1
    COLUMN = 2
    VALUE = 3
    WORD_SHARED = 4
    """The word is in the question and also in a name."""
    NAME_ASKED = 5
    """The share of this name's words that are in the question."""
    WHOLE_NAME_ASKED = 6
    VALUE_ASKED = 7
    PRIMARY_KEY = 8
    FOREIGN_KEY = 9
    NUMERIC = 10
    TEMPORAL = 11
    TABLE_ASKED = 12


class SqlPrompt:
    version: ClassVar[int] = 1
    symbols: ClassVar[tuple[str, ...]] = _SYMBOLS
    feature_count: ClassVar[int] = len(Feature)
    max_steps: ClassVar[int] = 96

    def __init__(self, query: str, database: Database, tokenizer: Tokenizer) -> None:
        self._question = query
        self._words = list(WORD.finditer(query))
        if len(self._words) > MAX_QUESTION_WORDS:
            raise LimitError(f"The question is over {MAX_QUESTION_WORDS} words. Shorten it.")
        self._encode = tokenizer.encode
        self._hints = link_values(query, database)
        self._schema = relevant_schema(query, database.schema, self._hints)
        self._asked = set(stems(query)) - STOP_STEMS
        self._word_groups: dict[str, int] = {}
        self._pointed: list[re.Match[str] | TableRef | ColumnRef | tuple[ColumnId, str]] = []
        self.source = Source()
        self.notes: list[str] = []
        shown, held = len(self._schema.columns), len(database.schema.columns)
        if shown < held:
            self.notes.append(f"The model read the {shown} most relevant of {held:,} columns.")

        self._add_question()
        self._column_groups = {column: group for group, column in enumerate(self._schema.columns)}
        self._referring = dict(pair for key in self._schema.foreign_keys for pair in key.pairs)
        for group, table in enumerate(self._schema.tables):
            self._add_table(table, group)
        self.source.add_each([EOS])
        if len(self.source) > MAX_POSITIONS:
            raise LimitError(
                f"The question and the names take {len(self.source):,} tokens, and the model "
                f"reads {MAX_POSITIONS:,}. Give it fewer tables."
            )

    def _word_group(self, word: str) -> int:
        key = stem(word)
        if key in STOP_STEMS or not key[:1].isalnum():
            return NO_GROUP
        return self._word_groups.setdefault(key, len(self._word_groups))

    def _add_question(self) -> None:
        columns = self._schema.columns
        named = {word for column in columns for name in column for word in name_stems(name)}
        mentioned = [hint for c in columns for hint in self._hints[c] if hint.is_mentioned]
        valued = {word for hint in mentioned for word in stems(hint.value)}
        self.source.add_each([BOS])
        for match in self._words:
            start, word = len(self.source), match[0]
            follows_space = not self._question[match.start() - 1 : match.start()].strip()
            self.source.add_each(
                self._encode(f" {word}" if follows_space else word),
                (Feature.QUESTION, 1),
                (Feature.WORD_SHARED, stem(word) in named and stem(word) in self._asked),
                (Feature.VALUE_ASKED, stem(word) in valued),
                value=self._word_group(word),
            )
            self.source.close_span(start)
            self._pointed.append(match)
        self.source.add_each([EOS])

    def _share_asked(self, name: str) -> float:
        words = name_stems(name) - STOP_STEMS
        return len(words & self._asked) / len(words) if words else 0

    def _add_name(self, name: str, *features: tuple[int, float], **groups: int) -> None:
        start, share = len(self.source), self._share_asked(name)
        for word in name_words(name)[:_MAX_NAME_WORDS]:
            self.source.add_each(
                self._encode(f" {word}")[:6],
                *features,
                (Feature.WORD_SHARED, stem(word) in self._asked),
                (Feature.NAME_ASKED, share),
                (Feature.WHOLE_NAME_ASKED, share == 1),
                value=self._word_group(word),
                **groups,
            )
        self.source.close_span(start)

    def _add_table(self, table: TableSchema, row: int) -> None:
        self.source.add_each(self._encode(" |"))
        self._add_name(table.name, (Feature.TABLE, 1), row=row)
        self._pointed.append(TableRef(table.name))
        for place, (name, kind) in enumerate(zip(table.columns, table.types, strict=True)):
            column = ColumnId(table.name, name)
            group = self._column_groups[self._referring.get(column, column)]
            self.source.add_each(self._encode("," if place else ":"))
            self._add_name(
                name,
                (Feature.COLUMN, 1),
                (Feature.TABLE_ASKED, self._share_asked(table.name)),
                (Feature.VALUE_ASKED, any(hint.is_mentioned for hint in self._hints[column])),
                (Feature.PRIMARY_KEY, name in table.primary_key),
                (Feature.FOREIGN_KEY, column in self._referring),
                (Feature.NUMERIC, bool(re.search("int|real|num|dec|floa|doub", kind.lower()))),
                (Feature.TEMPORAL, bool(re.search("date|time|year", kind.lower()))),
                row=row,
                column=group,
            )
            self._pointed.append(ColumnRef(column))
            for hint in self._hints[column]:
                self._add_value(column, hint, group)

    def _add_value(self, column: ColumnId, hint: Hint, group: int) -> None:
        self.source.add(
            self._encode(f" {hint.value.strip()}"),
            [(Feature.VALUE, 1), (Feature.VALUE_ASKED, hint.is_mentioned)],
            column=group,
            value=self._word_group(max(stems(hint.value), key=len, default="")),
        )
        self.source.close_span(len(self.source) - 1)
        self._pointed.append((column, hint.value))

    def target(self, example: Example) -> Target:
        if example.sql is None:
            raise UnteachableError("The example has no SQL.")
        pieces = abbreviate(to_pieces(example.sql, example.database.schema), self._schema)
        steps: Target = []
        compared = None
        for previous, piece in zip([None, *pieces], pieces, strict=False):
            match piece:
                case Keyword(text) if text in _KEYWORDS:
                    steps.append([_CHOICE[text]])
                case Label(number) if number < len(_LABELS):
                    steps.append([_CHOICE[_LABELS[number]]])
                case TableRef():
                    steps.append(self._pointer(piece))
                case ColumnRef(column, occurrence):
                    steps += [[_CHOICE[_OTHER]]] * occurrence + [self._pointer(ColumnRef(column))]
                    compared = column
                case Value(1) if previous == Keyword("limit"):
                    steps.append([_CHOICE["1"]])
                case Value(value):
                    steps += self._value_steps(str(value), compared)
                case _:
                    raise UnteachableError(f"The model cannot write {piece}.")
        return [*steps, [END]]

    def _pointer(self, item: TableRef | ColumnRef) -> list[int]:
        if item not in self._pointed:
            raise UnteachableError(f"{item} was not selected.")
        return [len(_SYMBOLS) + self._pointed.index(item)]

    def _value_steps(self, text: str, compared: ColumnId | None) -> Target:
        if text[:1].isdigit() and (number := as_number(text)) is not None:
            words = enumerate(self._words, len(_SYMBOLS))
            said = [choice for choice, word in words if as_number(word[0]) == number]
            if said:
                return [said]
            if text.isdigit():
                return [[_CHOICE[digit]] for digit in text]
        stored = [
            (item != (compared, text), item[0] != compared, choice)
            for choice, item in enumerate(self._pointed, len(_SYMBOLS))
            if isinstance(item, tuple) and stems(item[1]) == stems(text) and "%" not in text
        ]
        if stored:
            return [[min(stored)[2]]]
        wanted = stems(text)
        shape = "%" * text.startswith("%") + "{}" + "%" * text.endswith("%")
        quote = next(symbol for symbol, pattern in _QUOTES.items() if pattern == shape)
        phrases = [
            (phrase.lower() != text.strip("%").lower(), last - first, first, last)
            for first in range(len(self._words))
            for last in range(first, min(first + 16, len(self._words)))
            if stems(phrase := self._phrase(self._words[first], self._words[last])) == wanted
        ]
        if not wanted or not phrases:
            raise UnteachableError(f"{text!r} is in neither the question nor the linked values.")
        return [[_CHOICE[quote]], *([len(_SYMBOLS) + word] for word in min(phrases)[2:])]

    def _phrase(self, first: re.Match[str], last: re.Match[str]) -> str:
        return self._question[first.start() : last.end()]

    def read(self, steps: Sequence[int]) -> str:
        try:
            return assemble(self._respelt(list(self._pieces(steps))), self._schema)
        except QueryError as error:
            raise GenerationError(f"The model wrote malformed SQL. {error}") from error

    def _pieces(self, steps: Sequence[int]) -> Iterator[Piece]:
        choices = [*_SYMBOLS, *self._pointed]
        items = [choices[step] for step in reversed(steps)]
        occurrence = 0
        while items:
            match item := items.pop():
                case str() if item == _OTHER:
                    occurrence += 1
                case str() if item in _QUOTES:
                    first, last = (items.pop() if items else None for _ in range(2))
                    if not (isinstance(first, re.Match) and isinstance(last, re.Match)):
                        raise QueryError("A text value is not from the question.")
                    if first.start() > last.start():
                        raise QueryError("A text value ends before it starts.")
                    yield Value(_QUOTES[item].format(self._phrase(first, last)))
                case str() if item in _DIGITS:
                    while items and items[-1] in _DIGITS:
                        item = f"{item}{items.pop()}"
                    yield Value(int(item))
                case str():
                    yield Label(_LABELS.index(item)) if item in _LABELS else Keyword(item)
                case re.Match():
                    number = as_number(item[0])
                    yield Value(item[0] if number is None else number)
                case ColumnRef(column):
                    yield ColumnRef(column, occurrence)
                    occurrence = 0
                case TableRef():
                    yield item
                case (_, value):
                    yield Value(value)

    def _respelt(self, pieces: list[Piece]) -> list[Piece]:
        """Text compared with a column takes that column's spelling: `france` becomes `France`."""
        for index, (column, sign, value) in enumerate(
            zip(pieces, pieces[1:], pieces[2:], strict=False)
        ):
            match column, sign, value:
                case ColumnRef(name), Keyword("=" | "!="), Value(str(text)):
                    mentioned = [hint.value for hint in self._hints[name] if hint.is_mentioned]
                    stored = [value for value in mentioned if stems(value) == stems(text)]
                    if stored and text not in stored:
                        pieces[index + 2] = Value(stored[0])
        return pieces
