"""English to SQL: the model writes keywords, and points at the query's other parts.

So every name exists, and every text value comes from the question or from the data.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import ClassVar

from multitab.errors import GenerationError, LimitError, QueryError
from multitab.prompt.encoding import END, Example, Target, Tokenizer, UnteachableError
from multitab.prompt.linking import Links
from multitab.prompt.periods import MONTH, YEAR, read_period
from multitab.prompt.plausibility import signals
from multitab.prompt.schema_source import Feature, SchemaSource, StoredValue
from multitab.prompt.selection import relevant_schema
from multitab.prompt.stored_forms import cut_to, in_stored_forms, is_compared
from multitab.prompt.text_numbers import with_casts
from multitab.sql.assembly import FUNCTIONS, abbreviate, assemble
from multitab.sql.pieces import ColumnRef, Keyword, Label, Piece, TableRef, Value, to_pieces
from multitab.tables.database import Database
from multitab.tables.schema import ColumnId
from multitab.tables.table import SourceCell
from multitab.tables.words import WORD, as_number, name_words, stems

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
_PERIODS = {"year": YEAR, "month": MONTH}
"""Before a column of dates: that part of them."""
_QUOTES = {"text": "{}", "containing": "%{}%", "starting": "{}%", "ending": "%{}"}
"""Before pointers to the first and the last word of a phrase in the question."""
_SYMBOLS = (
    "end",
    "unknown",
    "percent",
    *_KEYWORDS,
    *_DIGITS,
    *_LABELS,
    _OTHER,
    *_PERIODS,
    *_QUOTES,
)
_CHOICE = {symbol: choice for choice, symbol in enumerate(_SYMBOLS)}
_MULTIPLES = {"k": 10**3, "thousand": 10**3, "m": 10**6, "million": 10**6, "billion": 10**9}
_LONGEST_PHRASE = 16


class SqlPrompt:
    version: ClassVar[int] = 1
    symbols: ClassVar[tuple[str, ...]] = _SYMBOLS
    feature_count: ClassVar[int] = len(Feature)

    def __init__(self, query: str, database: Database, tokenizer: Tokenizer) -> None:
        if len(WORD.findall(query)) > MAX_QUESTION_WORDS:
            raise LimitError(f"The question is over {MAX_QUESTION_WORDS} words. Shorten it.")
        self._question, self._whole_schema = query, database.schema
        self._links = Links(query, database)
        self._schema = relevant_schema(database.schema, self._links)
        built = SchemaSource(query, self._schema, self._links, tokenizer)
        self.source, self._words = built.source, built.words
        self._choices = [*_SYMBOLS, *built.pointed]
        self.notes: list[str] = []
        shown, held = len(self._schema.columns), len(database.schema.columns)
        if shown < held:
            self.notes.append(f"The model read the {shown} most relevant of {held:,} columns.")

    def target(self, example: Example) -> Target:
        """An example with neither SQL nor an answer teaches that the tables cannot answer it."""
        if example.sql is None:
            if example.answer:
                raise UnteachableError("The example has no SQL.")
            return [[_CHOICE["unknown"]], [END]]
        pieces = abbreviate(to_pieces(example.sql, example.database.schema), self._schema)
        steps: Target = []
        compared, index = None, 0
        while index < len(pieces):
            previous, piece, index = pieces[index - 1], pieces[index], index + 1
            if piece == Keyword("strftime"):
                pattern, piece, index = pieces[index + 1], pieces[index + 3], index + 5
                if not is_compared(pieces, index):
                    steps += [[_CHOICE[s]] for s in _PERIODS if Value(_PERIODS[s]) == pattern]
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
                case Value(100) if pieces[index : index + 1] == [Keyword("*")]:
                    steps.append([_CHOICE["percent"]])
                case Value(value):
                    steps += self._value_steps(str(value), compared)
                case _:
                    raise UnteachableError(f"The model cannot write {piece}.")
        return [*steps, [END]]

    def _pointer(self, item: TableRef | ColumnRef) -> list[int]:
        if item not in self._choices:
            raise UnteachableError(f"{item} was not selected.")
        return [self._choices.index(item)]

    def _value_steps(self, text: str, compared: ColumnId | None) -> Target:
        if text[:1].isdigit() and (number := as_number(text)) is not None:
            words = enumerate(self._words, len(_SYMBOLS))
            if said := [choice for choice, word in words if self._number(word) == number]:
                return [said]
        stored = [
            (item.value != text, item.column != compared, choice)
            for choice, item in enumerate(self._choices)
            if isinstance(item, StoredValue)
            and stems(item.value) == stems(text)
            and "%" not in text
        ]
        if stored and not text.isdigit():
            return [[min(stored)[2]]]
        is_dated = compared and self._links.columns[compared].profile.holds_dates
        if phrase := self._find_phrase(text.strip("%"), bool(is_dated)):
            shape = "%" * text.startswith("%") + "{}" + "%" * text.endswith("%")
            quote = next(symbol for symbol, pattern in _QUOTES.items() if pattern == shape)
            return [[_CHOICE[quote]], *([len(_SYMBOLS) + word] for word in phrase)]
        if text.isdigit():
            return [[_CHOICE[digit]] for digit in text]
        raise UnteachableError(f"{text!r} is in neither the question nor the linked values.")

    def _find_phrase(self, text: str, is_dated: bool) -> tuple[int, int] | None:
        """The first and last of the question's words that say this."""
        wanted, found = stems(text), []
        for first, opening in enumerate(self._words):
            for last, closing in enumerate(self._words[first : first + _LONGEST_PHRASE], first):
                phrase = self._question[opening.start() : closing.end()]
                period = read_period(phrase) if is_dated and last - first < 5 else None
                if (wanted and stems(phrase) == wanted) or (period and period.text == text):
                    found.append((phrase.lower() != text.lower(), last - first, first, last))
        return min(found)[2:] if found else None

    def _number(self, word: re.Match[str]) -> int | float | None:
        """The number that starts at this word, such as `2.5 million` or `40k`."""
        scaled = re.match(
            r"(?i)([\d.,]+)(k|m| thousand| million| billion)\b", self._question[word.start() :]
        )
        if scaled and (number := as_number(scaled[1])) is not None:
            return round(number * _MULTIPLES[scaled[2].strip().lower()])
        return as_number(word[0])

    def read(self, steps: Sequence[int]) -> str | None:
        """The SQL; None if the model says that the tables cannot answer the question."""
        if _CHOICE["unknown"] in steps:
            return None
        try:
            written = list(self._pieces(steps))
            self._refuse_invented_ids(written)
            pieces = in_stored_forms(written, self._links, self._question)
            return assemble(with_casts(list(pieces), self._links), self._whole_schema)
        except QueryError as error:
            raise GenerationError(str(error)) from error

    def _refuse_invented_ids(self, pieces: Sequence[Piece]) -> None:
        keys = self._schema.key_columns
        for triple in zip(pieces, pieces[1:], pieces[2:], strict=False):
            match triple:
                case ColumnRef(column), Keyword("=" | "!="), Value(int(number)):
                    is_id = column in keys or name_words(column.column)[-1] == "id"
                    if is_id and number not in map(self._number, self._words):
                        raise QueryError(f"The question does not say {number}.")

    def signals(self, pieces: Sequence[Piece]) -> dict[str, float]:
        return signals(pieces, self._question, self._links, self._whole_schema)

    def evidence(self, steps: Sequence[int]) -> list[SourceCell]:
        return []

    def _pieces(self, steps: Sequence[int]) -> Iterator[Piece]:
        items = [self._choices[step] for step in reversed(steps)]
        occurrence, period = 0, None
        while items:
            match item := items.pop():
                case "percent":
                    yield Value(100.0)
                case str() if item == _OTHER:
                    occurrence += 1
                case str() if item in _PERIODS:
                    period = _PERIODS[item]
                case str() if item in _QUOTES:
                    first, last = (items.pop() if items else None for _ in range(2))
                    if not (isinstance(first, re.Match) and isinstance(last, re.Match)):
                        raise QueryError("A text value is not from the question.")
                    if first.start() > last.start():
                        raise QueryError("A text value ends before it starts.")
                    yield Value(_QUOTES[item].format(self._question[first.start() : last.end()]))
                case str() if item in _DIGITS:
                    while items and items[-1] in _DIGITS:
                        item = f"{item}{items.pop()}"
                    yield Value(int(item))
                case str():
                    yield Label(_LABELS.index(item)) if item in _LABELS else Keyword(item)
                case re.Match():
                    number = self._number(item)
                    yield Value(item[0] if number is None else number)
                case ColumnRef(column):
                    named = ColumnRef(column, occurrence)
                    is_cut = period and self._links.columns[column].profile.holds_dates
                    yield from cut_to(period, named) if period and is_cut else [named]
                    occurrence, period = 0, None
                case TableRef():
                    yield item
                case StoredValue(_, value):
                    yield Value(value)
