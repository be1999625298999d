"""What the model reads to write SQL: the question, then each table's columns and linked values."""

from __future__ import annotations

import re
from enum import IntEnum
from typing import NamedTuple

from multitab.errors import LimitError
from multitab.prompt.encoding import BOS, EOS, MAX_POSITIONS, NO_GROUP, Source, Tokenizer
from multitab.prompt.linking import Links
from multitab.sql.pieces import ColumnRef, TableRef
from multitab.tables.schema import ColumnId, Schema, TableSchema
from multitab.tables.words import STOP_STEMS, WORD, name_words, stem, stems

_MAX_NAME_WORDS, _MAX_WORD_TOKENS = 8, 6
_MAX_STEPS = 96


class StoredValue(NamedTuple):
    column: ColumnId
    value: str


Pointed = re.Match[str] | TableRef | ColumnRef | StoredValue


class Feature(IntEnum):
    QUESTION = 0
    TABLE = 1
    COLUMN = 2
    VALUE = 3
    WORD_SHARED = 4
    """The word is in the question and also in a name."""
    WORD_RESEMBLED = 5
    NAME_ASKED = 6
    """The share of this name's words that are in the question."""
    WHOLE_NAME_ASKED = 7
    TABLE_ASKED = 8
    VALUE_ASKED = 9
    VALUE_NEARLY_ASKED = 10
    PRIMARY_KEY = 11
    FOREIGN_KEY = 12
    NUMERIC = 13
    TEMPORAL = 14


class SchemaSource:
    def __init__(self, question: str, schema: Schema, links: Links, tokenizer: Tokenizer) -> None:
        self.source = Source(max_steps=_MAX_STEPS)
        self.words = list(WORD.finditer(question))
        self.pointed: list[Pointed] = []
        """What each span stands for. The question's words come first."""
        self._encode, self._links = tokenizer.encode, links
        self._word_groups: dict[str, int] = {}
        self._column_groups = {column: group for group, column in enumerate(schema.columns)}
        self._parents = schema.parents
        self._add_question(question)
        for group, table in enumerate(schema.tables):
            self._add_table(table, group)
        self.source.add_each([EOS])
        if len(self.source) > MAX_POSITIONS:
            raise LimitError(
                f"The question and the names take {len(self.source):,} tokens, and the model "
                f"reads {MAX_POSITIONS:,}. Give it fewer tables."
            )

    def _word_group(self, key: str) -> int:
        if key in STOP_STEMS or not key[:1].isalnum():
            return NO_GROUP
        return self._word_groups.setdefault(key, len(self._word_groups))

    def _point(self, start: int, item: Pointed) -> None:
        self.source.close_span(start)
        self.pointed.append(item)

    def _add_question(self, question: str) -> None:
        links = self._links
        self.source.add_each([BOS])
        for match in self.words:
            start, key = len(self.source), stem(match[0])
            follows_space = not question[match.start() - 1 : match.start()].strip()
            self.source.add_each(
                self._encode(" " * follows_space + match[0]),
                (Feature.QUESTION, 1),
                (Feature.WORD_SHARED, key in links.names),
                (Feature.WORD_RESEMBLED, key in links.names.values()),
                (Feature.VALUE_ASKED, key in links.valued),
                value=self._word_group(key),
            )
            self._point(start, match)
        self.source.add_each([EOS])

    def _add_name(self, name: str, *features: tuple[int, float], **groups: int) -> None:
        links, share = self._links, self._links.share_asked(name)
        for word in name_words(name)[:_MAX_NAME_WORDS]:
            key = stem(word)
            self.source.add_each(
                self._encode(f" {word}")[:_MAX_WORD_TOKENS],
                *features,
                (Feature.WORD_SHARED, key in links.asked),
                (Feature.WORD_RESEMBLED, key in links.names),
                (Feature.NAME_ASKED, share),
                (Feature.WHOLE_NAME_ASKED, share == 1),
                value=self._word_group(links.names.get(key, key)),
                **groups,
            )

    def _add_table(self, table: TableSchema, row: int) -> None:
        source = self.source
        source.add_each(self._encode(" |"))
        start = len(source)
        self._add_name(table.name, (Feature.TABLE, 1), row=row)
        self._point(start, TableRef(table.name))
        for place, (name, kind) in enumerate(zip(table.columns, table.types, strict=True)):
            column = ColumnId(table.name, name)
            links = self._links.columns[column]
            group = self._column_groups[self._parents.get(column, column)]
            is_numeric = links.profile.is_numeric or re.search("(?i)int|real|num|dec|flo|dou", kind)
            source.add_each(self._encode("," if place else ":"))
            start = len(source)
            self._add_name(
                name,
                (Feature.COLUMN, 1),
                (Feature.TABLE_ASKED, self._links.share_asked(table.name)),
                (Feature.VALUE_ASKED, bool(links.mentioned)),
                (Feature.VALUE_NEARLY_ASKED, links.nearly_mentioned),
                (Feature.PRIMARY_KEY, name in table.primary_key),
                (Feature.FOREIGN_KEY, column in self._parents),
                (Feature.NUMERIC, bool(is_numeric)),
                (
                    Feature.TEMPORAL,
                    links.profile.holds_dates or bool(re.search("(?i)date|time", kind)),
                ),
                row=row,
                column=group,
            )
            self._point(start, ColumnRef(column))
            for value in (*links.mentioned, *links.codes):
                source.add(
                    self._encode(f" {value.strip()}"),
                    [(Feature.VALUE, 1), (Feature.VALUE_ASKED, value in links.mentioned)],
                    column=group,
                    value=self._word_group(max(stems(value), key=len, default="")),
                )
                self._point(len(source) - 1, StoredValue(column, value))
