"""Query to table: the model reads one position for each cell, and copies cells by pointing.

The output is the headers, `rows`, then the cells in reading order. A header or cell is a pointer,
or is spelt out and closed by `next`. Before the headers, `lead` announces that each row starts
with an extra cell that is not part of the answer: the one that the model sorts, groups or joins by.
"""

from __future__ import annotations

import re
import string
from collections import defaultdict
from collections.abc import Sequence
from typing import ClassVar

from multitab.errors import GenerationError, LimitError, QueryError
from multitab.prompt import cell_features as features
from multitab.prompt.alignment import Place, align, trace
from multitab.prompt.cell_features import Features, feature
from multitab.prompt.encoding import (
    BOS,
    END,
    MAX_POSITIONS,
    NO_GROUP,
    Example,
    Source,
    Target,
    Tokenizer,
    UnteachableError,
)
from multitab.prompt.linking import Links
from multitab.prompt.query_reading import Term, english_terms, spoken, sql_terms
from multitab.prompt.selection import named_tables
from multitab.sql.assembly import FUNCTIONS
from multitab.sql.comparison import rounded
from multitab.sql.headers import SelectItem, select_items
from multitab.sql.parsing import parse
from multitab.sql.pieces import placed_pieces
from multitab.sql.recognition import is_sql
from multitab.tables.database import Database
from multitab.tables.schema import ColumnId, TableSchema, fold
from multitab.tables.table import Cell, SourceCell, Table, cell_text, typed, whole
from multitab.tables.words import WORD

_CALLS = (*(f"{function}(" for function in FUNCTIONS), "count(distinct ")
"""Each comes before a pointer to a header, as in `avg(age)`."""
_CHARACTERS = string.digits + string.ascii_letters + string.punctuation + " "
_SYMBOLS = ("end", "rows", "lead", "next", "null", "count(*)", *_CALLS, *_CHARACTERS)
_CHOICE = {symbol: choice for choice, symbol in enumerate(_SYMBOLS)}
_SPARE_STEPS = 40
_CHARACTERS_READ = 60
"""How much of a long cell is embedded. It is still compared and copied whole."""


class CellPrompt:
    version: ClassVar[int] = 1
    symbols: ClassVar[tuple[str, ...]] = _SYMBOLS
    feature_count: ClassVar[int] = features.FEATURE_COUNT

    def __init__(self, query: str, database: Database, tokenizer: Tokenizer) -> None:
        self._encode = lambda text: tokenizer.encode(f" {text[:_CHARACTERS_READ]}")
        self.source = Source()
        self.notes: list[str] = []
        self._items: list[SelectItem] = []
        if is_sql(query, database):
            shown = named_tables(parse(query, database.schema), database.schema)
            if not shown:
                raise QueryError("The query reads no table. Use execute mode.")
            placed = placed_pieces(query, database.schema)
            terms = sql_terms([item.piece for item in placed])
            self._items = select_items(query, placed)
            database = database.narrowed(shown)
            tables = _read_within_limit(database, len(terms))
        else:
            tables = _read_within_limit(database, len(WORD.findall(query)))
            linked = Links(query, database).columns.values()
            values = dict.fromkeys(value for column in linked for value in column.mentioned)
            terms = english_terms(query, database.schema, list(values))

        self._schema = database.schema
        self._column_groups = {column: group for group, column in enumerate(self._schema.columns)}
        self._value_groups: dict[Cell, int] = {}
        self._roles: dict[ColumnId, Features] = defaultdict(list)
        literals = dict.fromkeys(term.value for term in terms if term.value is not None)
        self._literals = list(literals)[: features.MAX_LITERALS]
        self._pointed: list[Cell] = []
        self._cells: dict[Place, int] = {}
        self._headers: dict[int, ColumnId] = {}
        self._add_query(terms)
        for number, table in enumerate(self._schema.tables):
            self._add_table(number, table, tables[table.name])
        if len(self.source) > MAX_POSITIONS:
            raise _too_large()
        self.source.max_steps = min(_SPARE_STEPS + 2 * len(self.source), MAX_POSITIONS)

    def _value_group(self, cell: Cell) -> int:
        if cell is None:
            return NO_GROUP
        key = cell_text(whole(cell))
        return self._value_groups.setdefault(key, len(self._value_groups))

    def _add_query(self, terms: Sequence[Term]) -> None:
        item_of = {
            index: number for number, item in enumerate(self._items) for index in item.pieces
        }
        tables = [table.name for table in self._schema.tables]
        self.source.add_each([BOS])
        for index, term in enumerate(terms):
            role = features.clause_features(term)
            if index in item_of:
                role.append(feature("item", item_of[index]))
            if term.value in self._literals:
                role.append(feature("literal", self._literals.index(term.value)))
            if term.column and (term.is_name or term.value is not None):
                self._roles[term.column] += role
            if (table := term.column.table if term.column else term.table) in tables:
                role.append(feature("table", tables.index(table)))
            self.source.add(
                self._encode(term.text),
                [*role, feature("kind", features.NAME if term.is_name else features.TERM)],
                column=self._column_groups.get(term.column, NO_GROUP) if term.column else NO_GROUP,
                value=self._value_group(term.value),
            )
            if index in item_of and index == (item := self._items[item_of[index]]).pieces[-1]:
                self._point(item.header, item.pieces[0] + 1)
        self._next_place = len(self.source)

    def _point(self, value: Cell, start: int, rank: int = -1) -> int:
        self.source.close_span(start, rank)
        self._pointed.append(value)
        return len(_SYMBOLS) + len(self._pointed) - 1

    def _add_table(self, number: int, schema: TableSchema, table: Table) -> None:
        """Column by column. A column's cells share a position id, so that no row is special."""
        source, first_row = self.source, len(self.source)
        referring = {pair[0] for key in self._schema.foreign_keys for pair in key.pairs}
        rows = [features.row_features(row, len(table.rows)) for row in range(len(table.rows))]
        own = [feature("table", number), feature("kind", features.TABLE)]
        source.add(self._encode(spoken(schema.name)), own, place=self._next_place)
        for index, name in enumerate(table.columns):
            column, cells = ColumnId(schema.name, name), table.column(index)
            self._next_place += 1
            where = {"column": self._column_groups[column], "place": self._next_place}
            shared = [
                *self._roles[column],
                feature("table", number),
                feature("key", 0, schema.primary_key == (name,)),
                feature("key", 1, column in referring),
            ]
            source.add(
                self._encode(spoken(name)), [*shared, feature("kind", features.HEADER)], **where
            )
            self._headers[self._point(name, len(source) - 1)] = column
            ranks = features.ranks_of(cells)
            for row, own in enumerate(features.column_features(cells, ranks, self._literals)):
                source.add(
                    self._encode("null" if cells[row] is None else cell_text(cells[row])),
                    [*shared, *rows[row], *own],
                    row=first_row + row,
                    value=self._value_group(cells[row]),
                    **where,
                )
                self._cells[Place(column, row)] = self._point(
                    cells[row], len(source) - 1, ranks[row]
                )
        self._next_place += 1

    def target(self, example: Example) -> Target:
        assert example.answer
        found = trace(example.answer, example.sql, example.database, self._schema)
        steps: Target = [[_CHOICE["lead"]]] * found.has_lead
        for index, header in enumerate(example.answer.columns):
            steps += self._header_steps(index, header, found.origins[index + found.has_lead])
        steps.append([_CHOICE["rows"]])
        values = {place: self._value_at(choice) for place, choice in self._cells.items()}
        for cell, places in align(found, values):
            steps += [[self._cells[place] for place in places]] if places else _spell(cell)
        return [*steps, [END]]

    def _value_at(self, choice: int) -> Cell:
        return self._pointed[choice - len(_SYMBOLS)]

    def _header_steps(self, index: int, header: str, origins: Sequence[ColumnId]) -> Target:
        if index < len(self._items) and self._items[index].header == header:
            return [[len(_SYMBOLS) + index]]
        compact = "".join(header.lower().split())
        if compact == "count(*)":
            return [[_CHOICE[compact]]]
        steps: Target = []
        name = header
        if call := re.fullmatch(r"(\w+\((?:distinct)?)(?:\w+\.)?(\w+)\)", compact):
            opening = call[1].replace("distinct", "distinct ")
            if opening in _CALLS:
                steps, name = [[_CHOICE[opening]]], call[2]
        named = [c for c, column in self._headers.items() if fold(column.column) == fold(name)]
        named = [choice for choice in named if self._headers[choice] in origins] or named
        return [*steps, named] if named else _spell(header)

    def read(self, steps: Sequence[int]) -> Table:
        has_lead = list(steps[:1]) == [_CHOICE["lead"]]
        if _CHOICE["rows"] not in steps:
            raise GenerationError("The model's table has no header.")
        split = steps.index(_CHOICE["rows"])
        columns = tuple(map(cell_text, self._values(steps[has_lead:split])))
        cells, width = self._values(steps[split + 1 :]), len(columns) + has_lead
        if not columns or len(cells) % width:
            raise GenerationError("The model's table is not rectangular.")
        starts = range(0, len(cells), width)
        return Table(columns, [tuple(cells[start + has_lead : start + width]) for start in starts])

    def evidence(self, steps: Sequence[int]) -> list[SourceCell]:
        places = {choice: place for place, choice in self._cells.items()}
        pointed = (places[step] for step in dict.fromkeys(steps) if step in places)
        return [SourceCell(column.table, row, column.column) for column, row in pointed]

    def _values(self, steps: Sequence[int]) -> list[Cell]:
        values: list[Cell] = []
        pending = ""
        for step in steps:
            symbol = _SYMBOLS[step] if step < len(_SYMBOLS) else None
            if symbol in _CALLS or (symbol and len(symbol) == 1):
                pending += symbol
                continue
            if symbol == "next":
                values.append(typed(pending))
            elif symbol is None and pending in _CALLS:
                values.append(f"{pending}{cell_text(self._value_at(step))})")
            elif pending or symbol in ("rows", "lead"):
                raise GenerationError("The model's table is malformed.")
            else:
                values.append(None if symbol == "null" else symbol or self._value_at(step))
            pending = ""
        if pending:
            raise GenerationError("The model's table ends within a cell.")
        return values


def _spell(cell: Cell) -> Target:
    if cell is None:
        return [[_CHOICE["null"]]]
    text = cell_text(rounded(cell))
    if not set(text) <= set(_CHARACTERS):
        raise UnteachableError(f"{text!r} is in no table, and cannot be spelt.")
    return [[_CHOICE[symbol]] for symbol in (*text, "next")]


def _read_within_limit(database: Database, used: int) -> dict[str, Table]:
    """Every row of every table. A table past the limit is refused, having been read no further."""
    tables = {}
    for schema in database.schema.tables:
        table = tables[schema.name] = database.read(schema.name, MAX_POSITIONS)
        used += 1 + (len(table.rows) + 1) * len(table.columns)
        if used > MAX_POSITIONS:
            raise _too_large()
    return tables


def _too_large() -> LimitError:
    return LimitError(
        f"Generate mode reads at most {MAX_POSITIONS:,} cells and query terms, and these tables "
        "need more. Use execute mode, which has no such limit."
    )
