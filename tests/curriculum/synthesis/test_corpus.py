import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from curriculum.splits import HELD_OUT
from curriculum.synthesis.corpus import Recipe, examples
from curriculum.synthesis.public_tables import spider_databases, wikitable_databases
from curriculum.synthesis.records import from_record, open_records
from curriculum.synthesis.shards import Corpus, Origins
from curriculum.synthesis.ties import depends_on_ties
from multitab.sql.execution import run
from multitab.sql.parsing import parse
from multitab.tables.database import Database

SINGLE = (
    "projection,filter,like,between,in,null test,and/or,distinct,count,min/max,sum/avg,order by"
)
WANTED = {
    "single": f"{SINGLE},limit,group by,having",
    "multi": "join,self join,left join,union,intersect,except,subquery,correlated subquery",
}


@pytest.fixture(scope="module", params=WANTED)
def corpus(request):
    return request.param, list(examples(Recipe(request.param), [], 800, "0", set()))


def test_every_operator_appears(corpus):
    kind, records = corpus
    assert set(WANTED[kind].split(",")) <= {name for r in records for name in r["operators"]}
    sizes = {len(record["table_names"]) for record in records}
    assert sizes == ({1} if kind == "single" else {1, 2, 3, 4})


def test_examples_are_distinct_seeded_and_rarely_empty(corpus):
    kind, records = corpus
    assert len({(record["query"], *record["tables"]) for record in records}) == len(records)
    assert list(examples(Recipe(kind), [], 50, "0", set())) == records[:50]
    assert list(examples(Recipe(kind), [], 50, "1", set())) != records[:50]
    assert 0 < sum(not from_record(record).answer.rows for record in records) <= 0.04 * len(records)


def test_answers_are_sqlites_and_survive_shuffling_the_rows(corpus):
    rng = random.Random(0)
    for example in map(from_record, corpus[1]):
        assert run(example.database, example.sql) == example.answer
        schema = example.database.schema
        tables = {table.name: example.database.read(table.name) for table in schema.tables}
        shuffled = {n: replace(t, rows=rng.sample(t.rows, len(t.rows))) for n, t in tables.items()}
        rows = run(Database.from_tables(shuffled), example.sql).rows
        if "sum(" not in example.sql and "avg(" not in example.sql:
            arrange = list if "ORDER BY" in example.sql else Counter
            assert arrange(rows) == arrange(example.answer.rows), example.sql


@pytest.mark.parametrize(
    ("sql", "is_tied"),
    [
        ("SELECT name FROM band ORDER BY formed LIMIT 2", False),
        ("SELECT name FROM band ORDER BY formed DESC LIMIT 1", True),
        ("SELECT name FROM band ORDER BY formed", True),
        ("SELECT formed FROM band ORDER BY formed", False),
        (
            "SELECT name FROM band WHERE id = (SELECT id FROM band ORDER BY formed DESC LIMIT 1)",
            True,
        ),
    ],
)
def test_ties(music, sql, is_tied):
    assert depends_on_ties(parse(sql, music.schema), run(music, sql), music) == is_tied


def test_the_command_writes_a_datasets_folder_over_any_database(command, music_file, tmp_path):
    arguments = [music_file, "--kind", "multi", "--count", 60, "--generated-share", 0, "--out"]
    assert "join" in command("multitab-synth", *arguments, tmp_path / "out").stdout
    records = open_records(tmp_path / "out", "train")
    assert len(records) == 60
    assert {name for names in records["table_names"] for name in names} == {
        "band",
        "album",
        "track",
    }
    assert "something else" in command("multitab-synth", *arguments, tmp_path, status=1).stderr


def test_the_number_of_workers_changes_no_example():
    with ThreadPoolExecutor(1) as pool:
        corpora = (Corpus(Recipe("single"), Origins(), pool, workers) for workers in (1, 3))
        alone, together = (list(corpus.split("train", 300, 0)) for corpus in corpora)
    assert alone == together
    assert len({(record["query"], *record["tables"]) for record in alone}) == 300


def test_only_train_tables_are_drawn_from(public_data):
    import json

    spider = public_data("spider")
    forbidden = HELD_OUT | {q["db_id"] for q in json.loads((spider / "dev.json").read_bytes())}
    sources = {db.schema.tables[0].origin.source for db in spider_databases(spider, held_out=False)}
    assert len(sources) > 120
    assert not any(source.endswith(f"/{name}.sqlite") for source in sources for name in forbidden)
    assert len(wikitable_databases(public_data("wikitables"))) == 1679
