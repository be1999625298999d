"""Exports a Spider split's databases as CSV, and scores the keys found in them.

It also writes OUT/questions.jsonl, so that `multitab evaluate OUT/questions.jsonl --tables all`
gives execution accuracy over the CSV files.
"""

import argparse
import csv
import json
from pathlib import Path

import multitab
from multitab.evaluation.benchmarks import read_questions
from multitab.tables.database import Database
from multitab.tables.table import cell_text


def export(database: Database, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for schema in database.schema.tables:
        table = database.read(schema.name)
        with (folder / f"{schema.name}.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(map(cell_text, row) for row in (table.columns, *table.rows))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("spider", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--split", default="dev")
    arguments = parser.parse_args()
    questions = [q for q in read_questions(arguments.spider, arguments.split) if q.database]
    declared, found = set(), set()
    for name, database in {q.database_id: q.database for q in questions}.items():
        export(database, arguments.out / name)
        declared |= {(name, *a, *b) for key in database.schema.foreign_keys for a, b in key.pairs}
        keys = multitab.describe(multitab.open_tables(arguments.out / name, dates="mdy"))
        ends = ("table", "column", "parent_table", "parent_column")
        found |= {(name, *map(key.get, ends)) for key in keys["foreign_keys"]}
    right = len(declared & found)
    print(f"{right} right of {len(found)} found and {len(declared)} declared")
    print(f"F1 {200 * right / (len(found) + len(declared)):.1f}")
    lines = ({"question": q.text, "sql": q.sql, "tables": q.database_id} for q in questions)
    (arguments.out / "questions.jsonl").write_text("".join(f"{json.dumps(x)}\n" for x in lines))


if __name__ == "__main__":
    main()
