"""What a column's values say about whether it could be a key."""

from __future__ import annotations

import json
import sqlite3
from dataclasses import dataclass
from functools import cached_property

from multitab.tables.key_names import is_identifier
from multitab.tables.schema import (
    BOOLEAN,
    DATE,
    ColumnId,
    TableSchema,
    quote,
)
from multitab.tables.table import Cell, whole
from multitab.tables.words import name_stems

_SAMPLE_ROWS, _SAMPLE_VALUES = 2000, 300
_LONGEST_KEY = 100
_AMOUNTS = "amount cost count price quantity salary size total year zip"


@dataclass
class KeyColumn:
    connection: sqlite3.Connection
    table: TableSchema
    name: str

    @property
    def id(self) -> ColumnId:
        return ColumnId(self.table.name, self.name)

    @property
    def is_first(self) -> bool:
        return self.name == self.table.columns[0]

    @cached_property
    def _head(self) -> list[Cell]:
        query = f"SELECT {quote(self.name)} FROM {quote(self.table.name)} LIMIT {_SAMPLE_ROWS}"
        return [cell for (cell,) in self.connection.execute(query)]

    @property
    def is_empty(self) -> bool:
        return not self._head

    @cached_property
    def sample(self) -> list[str]:
        """Some of its distinct values, as text. Empty if they are not of a kind that keys are."""
        cells = [whole(cell) for cell in dict.fromkeys(self._head) if cell not in (None, "")]
        if not all(isinstance(c, int | str) and len(str(c)) <= _LONGEST_KEY for c in cells):
            return []
        return list(map(str, cells[:: len(cells) // _SAMPLE_VALUES + 1]))

    @cached_property
    def may_be_unique(self) -> bool:
        is_keylike = bool(self.sample) or (self.is_empty and self.is_first)
        return is_keylike and None not in self._head and len(set(self._head)) == len(self._head)

    @cached_property
    def is_unique(self) -> bool:
        if not self.may_be_unique or len(self._head) < _SAMPLE_ROWS:
            return self.may_be_unique
        query = (
            f"SELECT count(DISTINCT {quote(self.name)}) = count(*) FROM {quote(self.table.name)}"
        )
        return bool(self.connection.execute(query).fetchone()[0])

    @cached_property
    def is_distinctive(self) -> bool:
        """Whether its values are unlikely to be in another column by chance."""
        kind = self.table.types[self.table.columns.index(self.name)]
        has_codes = all(len(v) >= 2 and not v.lstrip("-").isdigit() for v in self.sample)
        is_long = all(len(value) >= 4 for value in self.sample)
        return kind not in (DATE, BOOLEAN) and len(self.sample) >= 3 and (has_codes or is_long)

    def may_match_by_values(self, parent: KeyColumn) -> bool:
        """Numbers must also be the parent's ids, and not the ids of the column's own table."""
        if self.table is parent.table or not (self.is_distinctive and parent.is_distinctive):
            return False
        are_ids = is_identifier(parent.name) and parent.is_first
        is_own = self.may_be_unique and (self.is_first or is_identifier(self.name))
        is_amount = bool(name_stems(self.name).intersection(_AMOUNTS.split()))
        return not parent.sample[0].isdigit() or (are_ids and not is_amount and not is_own)

    def holding(self, values: set[str]) -> set[str]:
        """Those of the values that it holds, found in one pass."""
        both = [*values, *(int(v) for v in values if v.isascii() and v.isdigit() and len(v) < 19)]
        name, table = quote(self.name), quote(self.table.name)
        query = (
            f"SELECT DISTINCT {name} FROM {table} WHERE {name} IN (SELECT value FROM json_each(?))"
        )
        return {str(whole(cell)) for (cell,) in self.connection.execute(query, [json.dumps(both)])}
