"""The training tables of public data sets. Their dev and test tables are never opened."""

from __future__ import annotations

import csv
from pathlib import Path

from curriculum.splits import HELD_OUT
from multitab.errors import SourceError
from multitab.evaluation.benchmarks import read_questions
from multitab.tables.database import Database
from multitab.tables.schema import quote, unique_names
from multitab.tables.table import Cell, Table, typed


def spider_databases(folder: Path, *, held_out: bool) -> list[Database]:
    databases = {q.database_id: q.database for q in read_questions(folder, "train")}
    chosen = [db for name, db in databases.items() if db and (name in HELD_OUT) == held_out]
    return [filled for database in chosen if (filled := with_rows(database))]


def with_rows(database: Database) -> Database | None:
    """The tables that have at least two rows, if there are any."""
    names = [
        table.name
        for table in database.schema.tables
        if database.connection.execute(f"SELECT 1 FROM {quote(table.name)} LIMIT 1, 1").fetchone()
    ]
    return database.only(names) if names else None


def wikitable_databases(folder: Path) -> list[Database]:
    """WikiTableQuestions' tables that its train questions ask about."""
    try:
        with (folder / "data" / "training.tsv").open(encoding="utf-8", newline="") as questions:
            listed = csv.DictReader(questions, delimiter="\t", quoting=csv.QUOTE_NONE)
            files = sorted({question["context"] for question in listed})
        return [Database.from_tables({"records": _wikitable(folder / file)}) for file in files]
    except (OSError, KeyError, ValueError) as error:
        raise SourceError(f"{folder} is not WikiTableQuestions: {error}.") from error


def _wikitable(file: Path) -> Table:
    with file.open(encoding="utf-8", newline="") as text:
        header, *rows = csv.reader(text, escapechar="\\", doublequote=False)
    columns = [_typed_column(cells) for cells in zip(*rows, strict=True)]
    return Table(unique_names(header, "column"), list(zip(*columns, strict=True)))


def _typed_column(cells: tuple[str, ...]) -> list[Cell]:
    numbers = [typed(cell.replace(",", "")) if cell else None for cell in cells]
    if any(isinstance(number, str) for number in numbers):
        return [cell or None for cell in cells]
    return list(numbers)
