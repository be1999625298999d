"""Query to table: the model reads one position for each cell, and copies cells by pointing.

The output is the headers, `rows`, then the cells in reading order. A header or cell is a pointer,
or is spelt out and closed by `next`. Before the headers, `lead` announces that each row starts
with an extra cell that is not part of the answer: the one that the model sorts, groups or joins by.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from multitab.errors import LimitError, QueryError
from multitab.prompt import cell_features as features
from multitab.prompt.alignment import align, trace
from multitab.prompt.cell_source import CellSource
from multitab.prompt.cell_symbols import CALLS, CHOICE, SYMBOLS, rectangular, spell
from multitab.prompt.encoding import (
    END,
    MAX_POSITIONS,
    Example,
    Target,
    Tokenizer,
)
from multitab.prompt.linking import Links
from multitab.prompt.query_reading import english_terms, sql_terms
from multitab.prompt.selection import named_tables
from multitab.sql.headers import SelectItem, select_items
from multitab.sql.parsing import parse
from multitab.sql.pieces import placed_pieces
from multitab.sql.recognition import is_sql
from multitab.tables.database import Database
from multitab.tables.schema import ColumnId, fold
from multitab.tables.table import Cell, SourceCell, Table, cell_text, typed
from multitab.tables.words import WORD

_SPARE_STEPS = 40


class CellPrompt:
    version: ClassVar[int] = 1
    symbols: ClassVar[tuple[str, ...]] = SYMBOLS
    feature_count: ClassVar[int] = features.FEATURE_COUNT

    def __init__(self, query: str, database: Database, tokenizer: Tokenizer) -> None:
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
        built = CellSource(terms, self._schema, tables, tokenizer, self._items)
        self.source, self._pointed = built.source, built.pointed
        self._cells, self._headers = built.cells, built.headers
        self.source.allowed = partial(rectangular, len(built.pointed))
        if len(self.source) > MAX_POSITIONS:
            raise _too_large()
        self.source.max_steps = min(_SPARE_STEPS + 2 * len(self.source), MAX_POSITIONS)

    def target(self, example: Example) -> Target:
        assert example.answer
        found = trace(example.answer, example.sql, example.database, self._schema)
        steps: Target = [[CHOICE["lead"]]] * found.has_lead
        for index, header in enumerate(example.answer.columns):
            steps += self._header_steps(index, header, found.origins[index + found.has_lead])
        steps.append([CHOICE["rows"]])
        values = {place: self._value_at(choice) for place, choice in self._cells.items()}
        for cell, places in align(found, values):
            steps += [[self._cells[place] for place in places]] if places else spell(cell)
        return [*steps, [END]]

    def _value_at(self, choice: int) -> Cell:
        return self._pointed[choice - len(SYMBOLS)]

    def _header_steps(self, index: int, header: str, origins: Sequence[ColumnId]) -> Target:
        if index < len(self._items) and self._items[index].header == header:
            return [[len(SYMBOLS) + index]]
        compact = "".join(header.lower().split())
        if compact == "count(*)":
            return [[CHOICE[compact]]]
        steps: Target = []
        name = header
        if call := re.fullmatch(r"(\w+\((?:distinct)?)(?:\w+\.)?(\w+)\)", compact):
            opening = call[1].replace("distinct", "distinct ")
            if opening in CALLS:
                steps, name = [[CHOICE[opening]]], call[2]
        named = [c for c, column in self._headers.items() if fold(column.column) == fold(name)]
        named = [choice for choice in named if self._headers[choice] in origins] or named
        return [*steps, named] if named else spell(header)

    def read(self, steps: Sequence[int]) -> Table:
        has_lead, split = steps[0] == CHOICE["lead"], steps.index(CHOICE["rows"])
        columns = tuple(map(cell_text, self._values(steps[has_lead:split])))
        cells, width = self._values(steps[split + 1 :]), len(columns) + has_lead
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
            symbol = SYMBOLS[step] if step < len(SYMBOLS) else None
            if symbol in CALLS or (symbol and len(symbol) == 1):
                pending += symbol
                continue
            if symbol == "next":
                values.append(typed(pending))
            elif symbol is None and pending in CALLS:
                values.append(f"{pending}{cell_text(self._value_at(step))})")
            else:
                values.append(None if symbol == "null" else symbol or self._value_at(step))
            pending = ""
        return values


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
        f"One pass reads at most {MAX_POSITIONS:,} cells and query terms, and these tables "
        "need more. Use execute mode, which has no such limit."
    )
