"""The stored form of a synthetic example: a row of a `datasets` folder."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from curriculum.synthesis.sampling import Sample
from multitab.errors import SourceError
from multitab.prompt.encoding import Example
from multitab.tables.database import Database
from multitab.tables.schema import ForeignKey, Schema, TableSchema
from multitab.tables.table import Table

FORMAT_VERSION = 1
Record = dict[str, Any]


def to_record(
    sql: str, sample: Sample, answer: Table, operators: list[str], question: str = ""
) -> Record:
    """`query`, `table_names`, `tables` and `answer` are laid out as in the paper's data sets."""
    schema = sample.schema
    details = {
        "tables": [[table.types, table.primary_key] for table in schema.tables],
        "foreign_keys": [
            [key.table, key.columns, key.parent_table, key.parent_columns]
            for key in schema.foreign_keys
        ],
    }
    return {
        "query": sql,
        "question": question,
        "table_names": [table.name for table in schema.tables],
        "tables": [sample.tables[table.name].to_json() for table in schema.tables],
        "answer": answer.to_json(),
        "schema": json.dumps(details),
        "operators": operators,
        "format_version": FORMAT_VERSION,
    }


def from_record(record: Mapping[str, Any]) -> Example:
    tables = dict(zip(record["table_names"], map(Table.from_json, record["tables"]), strict=True))
    details = json.loads(record["schema"])
    schema = Schema(
        tuple(
            TableSchema(name, table.columns, tuple(types), tuple(key))
            for (name, table), (types, key) in zip(tables.items(), details["tables"], strict=True)
        ),
        tuple(ForeignKey(a, tuple(b), c, tuple(d)) for a, b, c, d in details["foreign_keys"]),
    )
    database, sql = Database.from_tables(tables, schema), record["query"]
    return Example(record["question"] or sql, database, sql, Table.from_json(record["answer"]))


def open_records(folder: Path, split: str) -> Any:
    import datasets

    try:
        records = datasets.load_from_disk(str(folder))[split]
        version = records[0]["format_version"]
    except (OSError, KeyError, IndexError) as error:
        raise SourceError(f"{folder} has no {split} examples from multitab-synth.") from error
    if version != FORMAT_VERSION:
        raise SourceError(f"{folder} was written by a newer multitab. Upgrade multitab.")
    return records
