"""Query to table as MultiTabQA does it: lower-case text in, lower-case text out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import ClassVar

from multitab.errors import LimitError
from multitab.prompt.encoding import BOS, EOS, MAX_POSITIONS, Example, Source, Target, Tokenizer
from multitab.prompt.paper_format import read_table, write_source, write_table
from multitab.sql.parsing import parse, tables_read
from multitab.sql.recognition import is_sql
from multitab.tables.database import Database
from multitab.tables.table import Cell, SourceCell, Table, cell_text, typed, whole

_SPARE_STEPS = 40


class PaperPrompt:
    version: ClassVar[int] = 1
    symbols: ClassVar[tuple[str, ...]] = ()
    feature_count: ClassVar[int] = 0

    def __init__(self, query: str, database: Database, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        self.notes: list[str] = []
        schema = database.schema
        names = [table.name for table in schema.tables]
        if is_sql(query, database):
            names = tables_read(parse(query, schema), schema)
        # Each row takes several tokens, so a table that reaches this many rows is refused below.
        self._tables = {name: database.read(name, MAX_POSITIONS) for name in names}
        tokens = self._tokens(write_source(query.replace('"', ""), self._tables))
        if len(tokens) > MAX_POSITIONS:
            raise LimitError(
                f"This model reads at most {MAX_POSITIONS:,} tokens, and these tables need more. "
                "Use execute mode, which has no such limit."
            )
        self.source = Source(max_steps=min(_SPARE_STEPS + 2 * len(tokens), MAX_POSITIONS))
        self.source.add_each(tokens)

    def _tokens(self, text: str) -> list[int]:
        # TAPEX's tokenizer, which the paper uses, begins with a space and lower-cases.
        return [BOS, *self._tokenizer.encode(f" {text.lower()}"), EOS]

    def target(self, example: Example) -> Target:
        assert example.answer
        return [[token] for token in self._tokens(write_table(example.answer))]

    def evidence(self, steps: Sequence[int]) -> list[SourceCell]:
        return []

    def read(self, steps: Sequence[int]) -> Table:
        """The table, with the letter case and types that its cells have in the source."""
        written = read_table(self._tokenizer.decode(steps))
        stored = [
            (name, table.column(index))
            for table in self._tables.values()
            for index, name in enumerate(table.columns)
        ]
        headers = {name.lower(): name for name, _ in reversed(stored)}
        columns = []
        for index, header in enumerate(written.columns):
            named = [cells for name, cells in stored if name.lower() == header]
            # A column that is computed, such as a count, takes only text from the source.
            pool = [cell for _, cells in stored for cell in cells if _is_words(cell)]
            pool += [cell for cells in named for cell in cells]
            originals = {
                cell_text(c).lower(): cell
                for cell in pool
                for c in (cell, whole(cell))
                if c is not None
            }
            columns.append([_restored(cell, originals) for cell in written.column(index)])
        names = tuple(headers.get(header, header) for header in written.columns)
        return Table(names, list(zip(*columns, strict=True)))


def _is_words(cell: Cell) -> bool:
    return isinstance(typed(cell_text(cell)), str)


def _restored(cell: Cell, originals: Mapping[str, Cell]) -> Cell:
    if not isinstance(cell, str):
        return cell
    return originals[cell] if cell in originals else typed(cell)
