"""A step in the `cells` encoding. The model writes no header: only pointers to rows, or digits."""

from __future__ import annotations

import string
from collections.abc import Sequence
from functools import lru_cache

from multitab.prompt.cell_source import CellSource
from multitab.prompt.cell_symbols import CHOICE
from multitab.prompt.encoding import END, EOS, Target, Tokenizer
from multitab.prompt.query_reading import Term, sql_terms
from multitab.prompt.step import Reply, Step
from multitab.sql.pieces import to_pieces
from multitab.tables.schema import Schema, TableSchema

_TABLES = TableSchema("t", ("a",), ("",)), TableSchema("u", ("k",), ("",))
_DIGITS = [CHOICE[digit] for digit in string.digits]


@lru_cache(maxsize=256)
def _terms(sql: str) -> list[Term]:
    return sql_terms(to_pieces(sql, Schema(_TABLES)))


class StepPrompt:
    def __init__(self, step: Step, tokenizer: Tokenizer) -> None:
        tables = step.tables
        schema = Schema(_TABLES[: len(tables)])
        # The first token tells a step from a whole query.
        built = CellSource(_terms(step.sql), schema, tables, tokenizer, opening=EOS)
        self._step = step
        self._choices = _DIGITS if step.gives_number else list(built.cells.values())
        self._meanings = {choice: meaning for meaning, choice in enumerate(self._choices)}
        self.source = built.source
        self.source.allowed = self._allowed

    def target(self, reply: Reply) -> Target:
        return [*([self._choices[meaning]] for meaning in reply), [END]]

    def read(self, steps: Sequence[int]) -> Reply:
        return [self._meanings[step] for step in steps]

    def _allowed(self, steps: Sequence[int]) -> list[int]:
        """The reply's form alone: no row twice, a filter's rows in order, a sort's all there."""
        step, size = self._step, len(self._step.cells)
        if step.gives_number:
            return _DIGITS if len(steps) < 2 else [END]
        last, used = self._meanings[steps[-1]] if steps else -1, set(steps)
        own = [choice for choice in self._choices[:size] if choice not in used]
        if step.operator == "sort":
            return own if len(steps) < min(size, step.limit) else [END]
        if step.operator != "join":
            return [END, *self._choices[last + 1 : size]]
        others = [choice for choice in self._choices[size:] if choice not in used]
        if 0 <= last < size:
            return own + others
        return [END, *own * bool(others), *others * bool(steps)]
