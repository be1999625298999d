"""A benchmark's questions with their gold answers, and predictions for them."""

from __future__ import annotations

import json
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from multitab.answer import Answer, Mode
from multitab.errors import MultiTabError, SourceError
from multitab.evaluation.benchmarks import Question
from multitab.predictor import MultiTab
from multitab.prompt.paper_format import read_table
from multitab.sql.comparison import is_ordered
from multitab.sql.execution import run
from multitab.sql.operators import hardness, operators
from multitab.sql.parsing import parse, tables_read
from multitab.tables.database import Database
from multitab.tables.schema import quote
from multitab.tables.table import Table

_SIZE_BOUNDS = (10, 50, 500)
SIZES = ("up to 10 rows", "11 to 50", "51 to 500", "over 500")


@dataclass
class Case:
    """A question that can be scored."""

    index: int
    question: Question
    database: Database
    gold_tables: Database
    answer: Table
    is_ordered: bool = False
    labels: dict[str, list[str]] = field(default_factory=dict)
    """The groups that it counts in, for each breakdown."""


@dataclass
class Prediction:
    table: Table | None = None
    sql: str | None = None
    confidence: float | None = None
    error: MultiTabError | None = None


def scorable(questions: Sequence[Question]) -> Iterator[Case]:
    """Leaves out a question only if its database is absent or its own SQL does not run."""
    for index, question in enumerate(questions):
        if not (database := question.database):
            continue
        if question.answer:
            labels = {"tables": [str(len(database.schema.tables))]}
            yield Case(index, question, database, database, question.answer, False, labels)
        elif question.sql:
            with suppress(MultiTabError):
                tree, answer = parse(question.sql, database.schema), run(database, question.sql)
                read = tables_read(tree, database.schema)
                labels = {
                    "hardness": [hardness(tree)],
                    "operator": operators(tree),
                    "tables": [str(len(read))],
                    "longest table": [_size_label(database, read)],
                }
                gold = database.only(read)
                yield Case(index, question, database, gold, answer, is_ordered(tree), labels)


def _size_label(database: Database, names: Sequence[str]) -> str:
    counts = (run(database, f"SELECT count(*) FROM {quote(name)}").rows[0][0] for name in names)
    longest = max((count for count in counts if isinstance(count, int)), default=0)
    return SIZES[bisect_left(_SIZE_BOUNDS, longest)]


def predict(
    model: MultiTab, cases: Sequence[Case], mode: Mode, *, gold_tables: bool, in_sql: bool
) -> Iterator[Prediction]:
    if in_sql and not all(case.question.sql for case in cases):
        raise SourceError("This set has no SQL. Use --query english.")
    requests = [
        (
            str(case.question.sql) if in_sql else case.question.text,
            case.gold_tables if gold_tables else case.database,
        )
        for case in cases
    ]
    for outcome in model.attempt_many(requests, mode):
        if isinstance(outcome, Answer):
            yield Prediction(outcome.result, outcome.sql, outcome.confidence)
        else:
            yield Prediction(error=outcome)


def read_predictions(file: Path, cases: Sequence[Case], question_count: int) -> list[Prediction]:
    """One line for each question, or for each that can be scored. A bad line counts as wrong."""
    try:
        lines = file.read_text(encoding="utf-8-sig").removesuffix("\n").split("\n")
    except (OSError, UnicodeError) as error:
        raise SourceError(f"Cannot read {file}: {error}.") from error
    if len(lines) == question_count:
        lines = [lines[case.index] for case in cases]
    elif len(lines) != len(cases):
        raise SourceError(
            f"{file} has {len(lines):,} lines. Give one for each of the {question_count:,} "
            f"questions, or for each of the {len(cases):,} that can be scored."
        )
    return [_read_line(line.strip(), case) for line, case in zip(lines, cases, strict=True)]


def _read_line(line: str, case: Case) -> Prediction:
    try:
        if line.startswith("col :"):
            return Prediction(read_table(line))
        # Spider's own files put the database's name after a tab.
        record: dict = json.loads(line) if line.startswith("{") else {"sql": line.split("\t")[0]}
        if "rows" not in record:
            return Prediction(run(case.database, record["sql"]), record["sql"])
        table = Table(tuple(map(str, record["columns"])), list(map(tuple, record["rows"])))
        if any(len(row) != len(table.columns) for row in table.rows):
            raise SourceError("The table is not rectangular.")
        return Prediction(table, record.get("sql"), record.get("confidence"))
    except MultiTabError as error:
        return Prediction(error=error)
    except (ValueError, KeyError, TypeError) as error:
        return Prediction(error=SourceError(f"The line holds no prediction: {error!r}."))
