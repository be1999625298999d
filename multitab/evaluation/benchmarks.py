"""Readers of question sets: Spider's layout, the paper's `datasets` folders, and JSONL."""

from __future__ import annotations

import io
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from multitab.errors import SourceError
from multitab.tables.database import Database
from multitab.tables.sources import open_tables
from multitab.tables.table import Table

_SPLIT_FILES = {"train": ("train.json", "train_spider.json")}


@dataclass(frozen=True)
class Question:
    text: str
    database_id: str
    database: Database | None = field(repr=False)
    """None if the set lacks the database's file."""
    sql: str | None = None
    answer: Table | None = None


def read_questions(path: str | Path, split: str) -> list[Question]:
    """A split of a set in any of the three layouts. `split` may also be a JSON file's path."""
    path = Path(path)
    if path.suffix == ".jsonl":
        return list(_read_jsonl(path))
    if (path / "database").is_dir():
        return list(_read_spider(path, split))
    return [paper_question(record) for record in open_dataset(path, split)]


def _read_spider(folder: Path, split: str) -> Iterator[Question]:
    names = _SPLIT_FILES.get(split, (f"{split}.json",))
    files = [file for file in (Path(split), *(folder / name for name in names)) if file.is_file()]
    if not files:
        held = sorted(file.stem for file in folder.glob("*.json") if file.stem != "tables")
        raise SourceError(f"{folder} has no split {split!r}. It has: {', '.join(held)}.")

    @cache
    def database(name: str) -> Database | None:
        file = folder / "database" / name / f"{name}.sqlite"
        return open_tables(file) if file.exists() else None

    try:
        for record in json.loads(files[0].read_bytes()):
            # In CoSQL's dialogues, only the first turn stands alone, unless it was clarified.
            for turn in record.get("interaction", [record])[:1]:
                name = record["db_id"]
                if "interaction" in record and " | " in turn["question"]:
                    continue
                yield Question(turn["question"], name, database(name), turn["query"])
    except (ValueError, KeyError, AttributeError) as error:
        raise SourceError(f"{files[0]} is not in Spider's layout: {error!r}.") from error


def _read_jsonl(file: Path) -> Iterator[Question]:
    @cache
    def database(*paths: str) -> Database:
        return open_tables([file.parent / path for path in paths])

    try:
        lines = file.read_bytes().splitlines()
    except OSError as error:
        raise SourceError(f"Cannot read {file}: {error.strerror}.") from error
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
            tables = record["tables"]
            paths = [tables] if isinstance(tables, str) else tables
            yield Question(record["question"], ",".join(paths), database(*paths), record["sql"])
        except (ValueError, KeyError, TypeError) as error:
            raise SourceError(
                f'{file}, line {number}: expected an object with "question", "sql" and "tables" '
                f"({error!r})."
            ) from error


def open_dataset(path: Path, split: str) -> Any:
    """A `datasets` folder on disk, or a split of a data set on the hub."""
    import datasets

    if not path.exists() and (len(path.parts) != 2 or path.is_absolute() or path.parent.exists()):
        raise SourceError(f"There is no folder {str(path)!r}.")
    try:
        if not path.exists():
            return datasets.load_dataset(path.as_posix(), split=split)
        matching = sorted(path.glob(f"*_{split}_*.hf"))
        stored = datasets.load_from_disk(str(matching[0] if matching else path))
        return stored[split] if isinstance(stored, datasets.DatasetDict) else stored
    except Exception as error:
        raise SourceError(
            f"{path} has no split {split!r} in Spider's layout or as a `datasets` folder, "
            f"on disk or on the hub ({type(error).__name__})."
        ) from error


def paper_table(stored: str) -> Table:
    """With the numbers that the paper's text has: pandas' reals, and whole columns as integers."""
    import pandas as pd

    frame = pd.read_json(io.StringIO(stored), orient="split", dtype=False)
    reals = frame.select_dtypes(float)
    frame = frame.astype(dict.fromkeys(reals.columns[(reals % 1 == 0).all()], "int64"))
    cells = frame.astype(object).where(frame.notna(), None)
    return Table(tuple(map(str, frame.columns)), list(cells.itertuples(index=False, name=None)))


def paper_question(record: Mapping[str, Any]) -> Question:
    """A row of one of the paper's sets, which holds its own tables and answer."""
    try:
        tables = dict(zip(record["table_names"], map(paper_table, record["tables"]), strict=True))
        text, answer = record["question"], paper_table(record["answer"])
    except (KeyError, ValueError) as error:
        raise SourceError(f"The data set is not in the paper's layout: {error!r}.") from error
    return Question(text, ",".join(tables), Database.from_tables(tables), None, answer)
