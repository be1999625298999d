"""The public matching functions. Each is seeded, and returns matches best first."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

import pandas as pd

from multitab.errors import LimitError, MultiTabError, SourceError
from multitab.matching import rows
from multitab.matching.cells import Side
from multitab.matching.columns import pair_columns
from multitab.matching.embedding import FULL, QUICK, Embedding
from multitab.matching.pairs import Pairs, all_pairs, nearest_dense
from multitab.matching.values import pair_values
from multitab.tables.conversion import to_frame
from multitab.tables.keys import with_inferred_keys
from multitab.tables.schema import unique_names
from multitab.tables.sources import Tables, open_tables
from multitab.tables.table import Cell, Table

Method = Literal["combined", "embdi"]
MAX_ROWS, MAX_COLUMNS = 200_000, 200
MIN_SCORE = 0.25
logger = logging.getLogger(__name__)


class Match(NamedTuple):
    left: Cell
    right: Cell
    score: float


class _Matching:
    def __init__(self, left: Tables, right: Tables, method: Method, seed: int) -> None:
        if method not in ("combined", "embdi"):
            raise MultiTabError(f"The method is 'combined' or 'embdi', not {method!r}.")
        self.left, self.right = (Side(_only_table(tables)[1]) for tables in (left, right))
        self.is_empty = not (len(self.left) and len(self.right))
        self._is_plain, self._seed = method == "embdi", seed

    @cached_property
    def embedding(self) -> Embedding:
        return Embedding(self.left, self.right, FULL if self._is_plain else QUICK, self._seed)

    @cached_property
    def _candidates(self) -> Pairs:
        logger.info("Comparing %s rows with %s", f"{len(self.left):,}", f"{len(self.right):,}")
        return rows.candidates(self.left, self.right)

    @cached_property
    def columns(self) -> Pairs:
        if self._is_plain:
            first, second = self.embedding.of_columns()
            return all_pairs(first @ second.T).mutual()
        return pair_columns(self.left, self.right, rows.surest(self._candidates), self.embedding)

    @cached_property
    def rows(self) -> Pairs:
        if self._is_plain:
            return nearest_dense(*self.embedding.of_rows()).strictly_mutual()
        return rows.pair_rows(self.left, self.right, self._candidates, self.columns, self.embedding)


def match_rows(
    left: Tables,
    right: Tables,
    *,
    min_score: float = MIN_SCORE,
    method: Method = "combined",
    seed: int = 0,
) -> list[Match]:
    """Rows that describe the same thing, one to one, as positions counted from 0."""
    matching = _Matching(left, right, method, seed)
    if matching.is_empty:
        return []
    return list(
        _matches(matching.rows, range(len(matching.left)), range(len(matching.right)), min_score)
    )


def match_columns(
    left: Tables, right: Tables, *, min_score: float = 0, method: Method = "combined", seed: int = 0
) -> list[Match]:
    """Columns that hold the same kind of thing, one to one, by name."""
    matching = _Matching(left, right, method, seed)
    if matching.is_empty:
        return []
    names = matching.left.table.columns, matching.right.table.columns
    return sorted(_matches(matching.columns, *names, min_score), key=lambda match: -match.score)


def match_values(
    left: Tables,
    right: Tables,
    *,
    min_score: float = 0.5,
    method: Method = "combined",
    seed: int = 0,
) -> list[Match]:
    """Different values, in matching columns, that stand for the same thing."""
    matching = _Matching(left, right, method, seed)
    if matching.is_empty:
        return []
    first, second = matching.left, matching.right
    sure = matching.rows.where(matching.rows.score >= MIN_SCORE)
    found: dict[tuple[Cell, Cell], Match] = {}
    for i, j, _ in zip(*matching.columns, strict=True):
        if first.numbers[i] is None or second.numbers[j] is None:
            pairs = pair_values(first, second, i, j, sure, matching.embedding)
            for match in _matches(pairs, first.table.column(i), second.table.column(j), min_score):
                found.setdefault(match[:2], match)
    return sorted(found.values(), key=lambda match: -match.score)


def _matches(
    pairs: Pairs, left: Sequence[Cell], right: Sequence[Cell], least: float
) -> Iterator[Match]:
    for a, b, score in zip(*pairs, strict=True):
        if score >= least:
            yield Match(left[a], right[b], round(float(score), 4))


def _only_table(tables: Tables) -> tuple[str, Table]:
    database = open_tables(tables)
    if len(database.schema.tables) != 1:
        raise SourceError(f"Give one table on each side, not {database.schema.summary()}.")
    name = database.schema.tables[0].name
    table = database.read(name, MAX_ROWS + 1)
    if len(table.rows) > MAX_ROWS or len(table.columns) > MAX_COLUMNS:
        raise LimitError(
            f"Matching takes at most {MAX_ROWS:,} rows and {MAX_COLUMNS} columns a side."
        )
    return name, table


def links(left: Tables, right: Tables, matches: Sequence[Match]) -> Table:
    """For each row match, a key of each table, and the score."""
    (first, ours), (second, theirs) = _key_column(left), _key_column(right)
    rows_ = [(ours[int(str(a))], theirs[int(str(b))], score) for a, b, score in matches]
    return Table(unique_names([first, second, "score"], "column"), rows_)


def link_table(left: Tables, right: Tables, matches: Sequence[Match]) -> pd.DataFrame:
    """Row matches as a table through which queries can join the two."""
    return to_frame(links(left, right, matches), {})


def _key_column(tables: Tables) -> tuple[str, list[Cell]]:
    """A column that identifies each row, named so that it is found to refer to its table."""
    database = with_inferred_keys(open_tables(tables))
    name, table = _only_table(database)
    declared = database.schema.tables[0].primary_key
    for column in (*declared, *table.columns):
        cells = table.column(table.columns.index(column))
        if len(set(cells)) == len(cells) and all(isinstance(cell, int | str) for cell in cells):
            return f"{name}_{column}", cells
    raise SourceError(f"No column of {name!r} identifies its rows. Add an id column to link by.")
