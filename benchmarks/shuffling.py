"""Generate mode on Spider dev's SQL, with tables as stored, and with rows and columns shuffled."""

import argparse
import random
from dataclasses import replace
from functools import cache

from multitab import MultiTab
from multitab.evaluation import cases
from multitab.evaluation.benchmarks import read_questions
from multitab.evaluation.report import Report
from multitab.tables.database import Database


@cache
def shuffled(database: Database) -> Database:
    rng, schemas = random.Random(0), []
    for table in database.schema.tables:
        mixed = table.with_columns(rng.sample(table.columns, len(table.columns)))
        # SQLite would store the rows in the order of an INTEGER key.
        types = tuple("INT" if kind.upper() == "INTEGER" else kind for kind in mixed.types)
        schemas.append(replace(mixed, types=types))
    view = database.narrowed(schemas)
    tables = {schema.name: view.read(schema.name) for schema in schemas}
    tables = {name: replace(t, rows=rng.sample(t.rows, len(t.rows))) for name, t in tables.items()}
    return Database.from_tables(tables, view.schema)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("spider")
    parser.add_argument("--every", type=int, default=4, help="Take every Nth question.")
    parser.add_argument("--one-pass", action="store_true")
    arguments = parser.parse_args()
    model = MultiTab.load(one_pass=arguments.one_pass)
    stored = [q for q in read_questions(arguments.spider, "dev") if q.database][:: arguments.every]
    mixed = [replace(question, database=shuffled(question.database)) for question in stored]
    for name, questions in {"stored": stored, "shuffled": mixed}.items():
        scored = list(cases.scorable(questions))
        made = list(cases.predict(model, scored, "generate", gold_tables=True, in_sql=True))
        report = Report(scored, made, len(questions), {}).to_dict()
        print(name, len(scored), {key: report[key] for key in ("table_em", "execution_accuracy")})


if __name__ == "__main__":
    main()
