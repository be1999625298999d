"""Lessons made from a user's own tables and examples."""

from __future__ import annotations

import random
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from sqlglot import exp

from curriculum.lessons import Lesson
from curriculum.synthesis.clauses import UnsuitableError
from curriculum.synthesis.databases import as_one_sheet, generate_database
from curriculum.synthesis.meanings import with_meanings
from curriculum.synthesis.questions import QuestionMaker
from curriculum.synthesis.sampling import sample_rows, stored_rows
from multitab.errors import MultiTabError
from multitab.prompt.encoding import Example, UnteachableError
from multitab.sql.parsing import parse, resolve
from multitab.tables.database import Database

_DRAWS = 20
_ROWS = 30


@dataclass(kw_only=True)
class MadeUp(Lesson):
    """Templated questions about these tables; with none, about generated ones."""

    database: Database | None = None
    size: int = 1_000_000

    def __len__(self) -> int:
        return self.size

    def example(self, index: int, rng: random.Random) -> Example:
        for _ in range(_DRAWS):
            if self.database:
                tables = with_meanings(sample_rows(self.database, _ROWS, rng))
            else:
                tables = generate_database(rng, _ROWS)
                tables = as_one_sheet(tables, rng) if rng.random() < 0.5 else tables
            with suppress(UnsuitableError, MultiTabError):
                question, sql = QuestionMaker(tables, rng).make()
                return Example(question, self.database or tables.database, sql)
        raise UnteachableError("No question suits these tables.")


@dataclass(kw_only=True)
class Pairs(Lesson):
    """Questions with their SQL."""

    examples: Sequence[Example]
    varied: float = 0
    """The chance that a value named in both is swapped for another of its column."""

    def __len__(self) -> int:
        return len(self.examples)

    def example(self, index: int, rng: random.Random) -> Example:
        example = self.examples[index]
        return with_other_value(example, rng) if rng.random() < self.varied else example


def with_other_value(example: Example, rng: random.Random) -> Example:
    database, sql = example.database, example.sql or ""
    tree = parse(sql, database.schema)
    compared = [
        (mention.column, test.expression.name)
        for test in tree.find_all(exp.EQ)
        if isinstance(test.this, exp.Column) and test.expression.is_string
        if (mention := resolve(test.this, database.schema))
    ]
    if not compared:
        return example
    column, value = rng.choice(compared)
    table = stored_rows(database, database.schema[column.table])
    others = [
        c for c in table.column(table.columns.index(column.column)) if isinstance(c, str) and c
    ]
    other = rng.choice(others or [value])
    said = rf"(?<!\w){re.escape(value)}(?!\w)"
    question, count = re.subn(said, lambda _: other, example.query, flags=re.IGNORECASE)
    if not count or not value:
        return example
    texts = [node for node in tree.find_all(exp.Literal) if node.is_string and node.name == value]
    for node in sorted(texts, key=lambda node: -node.meta["start"]):
        sql = (
            sql[: node.meta["start"]]
            + exp.convert(other).sql("sqlite")
            + sql[node.meta["end"] + 1 :]
        )
    return Example(question, database, sql)
