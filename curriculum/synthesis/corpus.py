"""A seeded stream of distinct examples, each with the answer that SQLite gives."""

from __future__ import annotations

import hashlib
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from curriculum.synthesis.clauses import UnsuitableError
from curriculum.synthesis.databases import Generated, as_one_sheet, generate_database
from curriculum.synthesis.queries import QueryMaker
from curriculum.synthesis.questions import QuestionMaker
from curriculum.synthesis.records import Record, to_record
from curriculum.synthesis.sampling import Sample, sample_rows
from curriculum.synthesis.ties import LIMITS, depends_on_ties
from multitab.errors import MultiTabError, SourceError
from multitab.sql.execution import run
from multitab.sql.operators import operators
from multitab.sql.parsing import parse, tables_read
from multitab.sql.writing import write_sql
from multitab.tables.database import Database

Kind = Literal["single", "multi", "english"]

_QUERIES_PER_SAMPLE = 6
_MAX_TABLES, _MAX_COLUMNS = 4, 9
_MAX_ANSWER_CELLS = 60
_LONG_SHARE, _LONG_FACTOR = 0.06, 8
_SHEET_SHARE = 0.6
_PATIENCE = 5000


@dataclass(frozen=True)
class Recipe:
    kind: Kind
    max_rows: int = 20
    """The usual limit on a table's rows. One sample in about 16 may have eight times as many."""
    max_empty: float = 0.04
    """The greatest share of empty answers."""
    generated_share: float = 0.3
    """The share of samples that are generated, when there are also databases to draw from."""


def examples(
    recipe: Recipe, groups: Sequence[Sequence[Database]], count: int, seed: str, seen: set[bytes]
) -> Iterator[Record]:
    """`count` examples that are not in `seen`, drawn evenly from the groups of databases."""
    rng = random.Random(seed)
    made = empty = failures = 0
    while made < count:
        try:
            sample = _sample(recipe, groups, rng)
        except UnsuitableError:
            continue
        for _ in range(_QUERIES_PER_SAMPLE):
            record = _example(recipe.kind, sample, rng)
            is_empty = bool(record and record["answer"].endswith('"data": []}'))
            if (
                record
                and (empty + is_empty) <= recipe.max_empty * (made + 1)
                and is_new(record, seen)
            ):
                made, empty, failures = made + 1, empty + is_empty, 0
                yield record
                if made == count:
                    return
            elif (failures := failures + 1) > _PATIENCE:
                raise SourceError(f"These tables give only {made:,} distinct examples.")


def is_new(record: Record, seen: set[bytes]) -> bool:
    content = "\n".join([record["query"], record["question"], *record["tables"]])
    before = len(seen)
    seen.add(hashlib.blake2b(content.encode(), digest_size=8).digest())
    return len(seen) > before


def _sample(recipe: Recipe, groups: Sequence[Sequence[Database]], rng: random.Random) -> Sample:
    max_rows = recipe.max_rows * (rng.randint(2, _LONG_FACTOR) if rng.random() < _LONG_SHARE else 1)
    if recipe.kind == "english":
        generated = generate_database(rng, recipe.max_rows)
        return as_one_sheet(generated, rng) if rng.random() < _SHEET_SHARE else generated
    if not groups or rng.random() < recipe.generated_share:
        return generate_database(rng, max_rows)
    database = rng.choice(rng.choice(groups))
    schema = database.schema
    names = [rng.choice(schema.tables).name]
    keys = schema.key_columns
    while recipe.kind == "multi" and len(names) < _MAX_TABLES:
        onward = [k for k in schema.foreign_keys if (k.table in names) != (k.parent_table in names)]
        if not onward:
            break
        key = rng.choice(onward)
        names.append(key.parent_table if key.table in names else key.table)
    tables = []
    for table in (schema[name] for name in names):
        kept = set(rng.sample(table.columns, min(len(table.columns), _MAX_COLUMNS)))
        kept |= {column for name, column in keys if name == table.name} | set(table.primary_key)
        tables.append(table.with_columns(column for column in table.columns if column in kept))
    return sample_rows(database.narrowed(tables), max_rows, rng)


def _example(kind: Kind, sample: Sample, rng: random.Random) -> Record | None:
    question, maker = "", QueryMaker(sample, rng)
    try:
        if kind == "english" and isinstance(sample, Generated):
            question, sql = QuestionMaker(sample, rng).make()
            tree = parse(sql, sample.schema)
        else:
            tree = maker.single_table() if kind == "single" else maker.multi_table()
            sql = write_sql(tree)
        answer = run(sample.database, sql, LIMITS)
        if len(answer.rows) * len(answer.columns) > _MAX_ANSWER_CELLS:
            return None
        if depends_on_ties(tree, answer, sample.database):
            return None
    except (UnsuitableError, MultiTabError):
        return None
    # A question keeps some tables that it does not need, since choosing is part of its task.
    read = tables_read(tree, sample.schema)
    shown = [t for t in sample.schema.tables if t.name in read or (question and rng.random() < 0.6)]
    kept = Sample(sample.schema.with_tables(shown), sample.tables)
    return to_record(sql, kept, answer, operators(tree), question)
