"""What the model reads to write a table: one position for each term, header and cell."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence

from multitab.prompt import cell_features as features
from multitab.prompt.alignment import Place
from multitab.prompt.cell_features import Features, feature
from multitab.prompt.cell_symbols import SYMBOLS
from multitab.prompt.encoding import BOS, NO_GROUP, Source, Tokenizer
from multitab.prompt.query_reading import Term, spoken
from multitab.sql.headers import SelectItem
from multitab.tables.schema import ColumnId, Schema, TableSchema
from multitab.tables.table import Cell, Table, cell_text, whole

_CHARACTERS_READ = 60
"""How much of a long cell is embedded. It is still compared and copied whole."""


class CellSource:
    def __init__(
        self,
        terms: Sequence[Term],
        schema: Schema,
        tables: Mapping[str, Table],
        tokenizer: Tokenizer,
        items: Sequence[SelectItem] = (),
        opening: int = BOS,
    ) -> None:
        self.source = Source()
        self.pointed: list[Cell] = []
        """What each span stands for. The SELECT's items come first."""
        self.cells: dict[Place, int] = {}
        """The choice that points at each cell."""
        self.headers: dict[int, ColumnId] = {}
        self._encode = lambda text: tokenizer.encode(f" {text[:_CHARACTERS_READ]}")
        self._schema, self._items = schema, items
        self._column_groups = {column: group for group, column in enumerate(schema.columns)}
        self._value_groups: dict[Cell, int] = {}
        self._roles: dict[ColumnId, Features] = defaultdict(list)
        literals = dict.fromkeys(term.value for term in terms if term.value is not None)
        self._literals = list(literals)[: features.MAX_LITERALS]
        self.source.add_each([opening])
        self._add_query(terms)
        for number, table in enumerate(schema.tables):
            self._add_table(number, table, tables[table.name])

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
        self.pointed.append(value)
        return len(SYMBOLS) + len(self.pointed) - 1

    def _add_table(self, number: int, schema: TableSchema, table: Table) -> None:
        """Column by column. A column's cells share a position id, so that no row is special."""
        source, first_row = self.source, len(self.source)
        referring = self._schema.parents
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
            self.headers[self._point(name, len(source) - 1)] = column
            ranks = features.ranks_of(cells)
            for row, own in enumerate(features.column_features(cells, ranks, self._literals)):
                source.add(
                    self._encode("null" if cells[row] is None else cell_text(cells[row])),
                    [*shared, *rows[row], *own],
                    row=first_row + row,
                    value=self._value_group(cells[row]),
                    **where,
                )
                self.cells[Place(column, row)] = self._point(
                    cells[row], len(source) - 1, ranks[row]
                )
        self._next_place += 1
