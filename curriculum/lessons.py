"""Sources of examples. A stage's config mixes some of them, by weight."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, get_args

from curriculum.exercises import read_exercise
from curriculum.resampling import made_unanswerable, with_fewer_rows, with_other_schema
from curriculum.rewording import reworded
from curriculum.splits import HELD_OUT
from curriculum.synthesis.records import from_record, open_records
from curriculum.synthesis.steps import random_step
from multitab.errors import SourceError
from multitab.evaluation.benchmarks import Question, read_questions
from multitab.prompt.encoding import Example
from multitab.prompt.step import MAX_ROWS, Operator
from multitab.sql.execution import Limits, run
from multitab.sql.parsing import parse, tables_read
from multitab.tables.database import Database
from multitab.tables.table import Table

_STEPS_PER_RECORD = 8


@dataclass(kw_only=True)
class Lesson(ABC):
    path: str
    weight: float = 1
    """This lesson's share of the examples, relative to the others."""
    optional: bool = False
    """Whether to train without this lesson if its files are absent."""
    unanswerable: float = 0
    """The share of questions to try to make unanswerable, which teaches the model to decline."""

    @property
    def location(self) -> str:
        return self.path

    def draw(self, index: int, rng: random.Random) -> Example:
        example = self.example(index, rng)
        if rng.random() < self.unanswerable:
            return made_unanswerable(example, self.example(rng.randrange(len(self)), rng), rng)
        return example

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def example(self, index: int, rng: random.Random) -> Example:
        """The example, varied by `rng`. Raises MultiTabError if it cannot be used."""


@dataclass(kw_only=True)
class Synthetic(Lesson):
    """A folder that `multitab-synth` wrote."""

    split: Literal["train", "validation"] = "train"

    @cached_property
    def _records(self) -> Any:
        return open_records(Path(self.path), self.split)

    def __len__(self) -> int:
        return len(self._records)

    def example(self, index: int, rng: random.Random) -> Example:
        return from_record(self._records[index])


@dataclass(kw_only=True)
class Steps(Synthetic):
    """Single operators of a chain, drawn afresh over the columns of a `multitab-synth` folder."""

    operators: dict[Operator, float] | None = None
    """Each operator's share. By default, all have the same."""
    max_rows: int = MAX_ROWS

    def __len__(self) -> int:
        return len(self._records) * _STEPS_PER_RECORD

    def example(self, index: int, rng: random.Random) -> Example:
        table = Table.from_json(rng.choice(self._records[index // _STEPS_PER_RECORD]["tables"]))
        shares = self.operators or dict.fromkeys(get_args(Operator), 1)
        (operator,) = rng.choices(list(shares), list(shares.values()))
        column = table.column(rng.randrange(len(table.columns)))
        step = random_step(operator, column, self.max_rows, rng)
        return Example(step.sql, Database.from_tables({}), step=step)


@dataclass(kw_only=True)
class Questions(Lesson):
    """A question set: Spider's layout, the paper's layout (on disk or the hub), or JSONL."""

    split: str = "train"
    """A split's name; in Spider's layout, also the path of a JSON file of questions."""
    ask_in: Literal["english", "sql"] = "english"
    held_out: bool = False
    """Use only the Spider train databases that are held out. If false, all the others."""
    max_rows: int | None = None
    """Draw at most this many rows of each table, afresh each time, and compute the answer again."""
    max_columns: int = 0
    """Show other tables beside those that the query reads, up to about this many columns."""
    whole_database: bool = False
    """Show every table, as it is."""
    reworded: float = 0
    """The share of questions to try to change, with their SQL, to other columns and directions."""

    @property
    def location(self) -> str:
        return self.split if self.split.endswith(".json") else self.path

    @cached_property
    def _questions(self) -> list[Question]:
        questions = [
            question
            for question in read_questions(self.path, self.split)
            if question.database and (question.database_id in HELD_OUT) == self.held_out
        ]
        if not questions:
            raise SourceError(f"{self.path} has no usable questions in {self.split!r}.")
        return questions

    def __len__(self) -> int:
        return len(self._questions)

    def example(self, index: int, rng: random.Random) -> Example:
        question = self._questions[index]
        database, sql = question.database, question.sql
        assert database
        if sql is None:
            return Example(question.text, database, None, question.answer)
        text = question.text
        if self.reworded and rng.random() < self.reworded:
            text, sql = reworded(text, sql, database, rng)
        query = sql if self.ask_in == "sql" else text
        if self.whole_database:
            return Example(query, database, sql)
        if self.max_columns:
            return Example(query, with_other_schema(sql, database, self.max_columns, rng), sql)
        gold = database.only(tables_read(parse(sql, database.schema), database.schema))
        if self.max_rows:
            return replace(with_fewer_rows(sql, gold, self.max_rows, rng), query=query)
        return Example(query, gold, sql)


@dataclass(kw_only=True)
class Exercises(Questions):
    """A folder of SQLite scripts with questions in their comments, as in `exercises/`."""

    @cached_property
    def _questions(self) -> list[Question]:
        files = sorted(Path(self.path).glob("*.sql"))
        if not (questions := [question for file in files for question in read_exercise(file)]):
            raise SourceError(f"{self.path} has no .sql file with questions.")
        return questions


def answered(example: Example) -> Example:
    """The example with its answer, which SQLite computes if the lesson did not."""
    if example.answer or not example.sql:
        return example
    return replace(example, answer=run(example.database, example.sql, Limits(seconds=10)))
