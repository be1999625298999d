"""Plans, with SQLite standing in for the model: right steps must add up to the right answer."""

import random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from curriculum.synthesis.corpus import Recipe, examples
from curriculum.synthesis.records import from_record
from curriculum.synthesis.replies import right_reply
from curriculum.synthesis.steps import random_step
from multitab.chain.asking import Asker
from multitab.chain.expressions import UnplannableError
from multitab.chain.queries import run_chain
from multitab.errors import LimitError
from multitab.prompt.encoding import END
from multitab.prompt.step import MAX_ROWS, Operator
from multitab.prompt.step_prompt import StepPrompt
from multitab.sql.comparison import same_rows
from multitab.sql.execution import run
from multitab.tables.database import Database
from multitab.tables.table import Table


def chained(sql, database, reply=right_reply):
    def solve(steps):
        assert all(max(len(step.cells), len(step.others)) <= MAX_ROWS for step in steps)
        return [(reply(step), 1) for step in steps]

    return run_chain(sql, database, Asker(solve, 60))


def assert_as_sqlite(sql, database):
    ours, theirs = chained(sql, database).table, run(database, sql)
    assert ours.columns == theirs.columns
    assert same_rows(ours, theirs, ordered="ORDER BY" in sql), sql


@pytest.fixture(scope="module")
def long():
    rng = random.Random(0)
    rows = [
        (n, rng.choice([None, *range(150)]), rng.choice("abc"), rng.randint(-999, 999) / 8)
        for n in range(333)
    ]
    others = [(rng.randrange(150), rng.choice(["x", "it's", None])) for _ in range(120)]
    return Database.from_tables(
        {"t": Table(("id", "k", "g", "v"), rows), "u": Table(("k", "w"), others)}
    )


@pytest.mark.parametrize("kind", ["single", "multi"])
def test_synthetic_queries(kind):
    for example in map(from_record, examples(Recipe(kind, max_rows=8), [], 300, "0", set())):
        assert_as_sqlite(example.sql, example.database)


@pytest.mark.parametrize(
    "sql",
    [
        "SELECT id FROM t ORDER BY g DESC, k, id",
        "SELECT id, v AS k FROM t ORDER BY k DESC, 1 LIMIT 30 OFFSET 7",
        "SELECT DISTINCT k FROM t",
        "SELECT DISTINCT g, k FROM t WHERE NOT (k < 20 OR g = 'a')",
        "SELECT count(*), count(k), count(DISTINCT k), sum(v), avg(v), min(k) FROM t",
        "SELECT count(*), sum(v), max(v), g FROM t WHERE id < 0",
        "SELECT id, max(v) FROM t GROUP BY g",
        "SELECT k, count(*) AS n FROM t GROUP BY 1 HAVING n > 3",
        "SELECT id, w FROM t JOIN u ON t.k = u.k WHERE v NOT BETWEEN -50 AND 50",
        "SELECT t.*, w FROM t, u WHERE u.k = t.k AND w = 'it''s'",
        "SELECT id, w FROM t LEFT JOIN u ON t.k = u.k AND w = 'x' WHERE g NOT LIKE 'A%'",
        "SELECT id FROM t WHERE k NOT IN (SELECT k FROM u) OR k IN (1, 2, -3)",
        "SELECT k FROM u WHERE k NOT IN (SELECT k FROM t)",
        "SELECT id FROM t WHERE id < 9 AND NOT EXISTS (SELECT 1 FROM u WHERE u.k = t.k)",
        "SELECT id FROM t WHERE v > k AND v < (SELECT max(k) FROM u)",
        "SELECT k FROM t EXCEPT SELECT k FROM u ORDER BY k DESC LIMIT 5",
        "SELECT g FROM t UNION ALL SELECT w FROM u",
        "SELECT max(n) FROM (SELECT count(*) AS n FROM t GROUP BY g)",
        "SELECT (g) FROM t LIMIT 2",
    ],
)
def test_tables_of_several_chunks(long, sql):
    assert_as_sqlite(sql, long)


NUMBERS = st.integers(-(10**6), 10**6) | st.integers(-(10**5), 10**5).map(lambda n: n / 64)


@settings(max_examples=40)
@given(NUMBERS | st.sampled_from([None, "12", "3.5 kg", "x", 1e-7]), NUMBERS)
def test_arithmetic(left, right):
    database = Database.from_tables({"t": Table(("a", "b"), [(left, right)])})
    sql = "SELECT a + b, a - b, a * b, a * 1.0 / b, b / 7 FROM t"
    ours, theirs = chained(sql, database).table.rows[0], run(database, sql).rows[0]
    assert ours == tuple(cell and pytest.approx(cell, 1e-9) for cell in theirs)


@pytest.mark.parametrize(
    ("sql", "operator", "reply", "rows"),
    [
        ("SELECT id FROM band WHERE formed > 9000", "filter", [1], [(2,)]),
        ("SELECT id FROM band", "filter", [3], [(4,)]),
        ("SELECT id FROM band ORDER BY id LIMIT 1", "sort", [2], [(3,)]),
        ("SELECT DISTINCT id FROM band", "distinct", [0], [(1,)]),
        ("SELECT id FROM band WHERE id IN (99)", "member", [0], [(1,)]),
        ("SELECT count(*) FROM band", "count", [4, 2], [(42,)]),
        ("SELECT id + 1 FROM band LIMIT 1", "add", [0, 7], [(7,)]),
        (
            "SELECT title, name FROM album JOIN band ON band_id = band.id",
            "join",
            [0, 7],
            [("Dusk", "Nine Rivers")],
        ),
    ],
)
def test_only_the_models_replies_decide_the_answer(music, sql, operator, reply, rows):
    wrong = chained(sql, music, lambda s: reply if s.operator == operator else right_reply(s))
    assert wrong.table.rows == rows


def test_steps_and_evidence(music):
    sql = "SELECT title FROM album JOIN band ON band_id = band.id WHERE country = 'Italy'"
    _, steps, evidence = chained(sql, music)
    assert [(step.operator, len(step.table.rows)) for step in steps] == [
        ("WHERE country = 'Italy'", 1),
        ("JOIN band ON band_id = band.id", 1),
        ("SELECT title", 1),
    ]
    assert {(cell.table, cell.row) for cell in evidence} == {("album", 2), ("band", 1)}


@pytest.mark.parametrize(
    "sql",
    [
        "SELECT upper(name) FROM band",
        "SELECT name FROM band ORDER BY country NULLS LAST",
        "SELECT name FROM band WHERE name LIKE 'a!%' ESCAPE '!'",
        "SELECT title FROM album JOIN band USING (id)",
        "WITH band AS (SELECT 1 AS id) SELECT id FROM band",
        "SELECT rowid FROM band",
        "SELECT count(*) OVER () FROM band",
    ],
)
def test_what_has_no_step_is_never_guessed(music, sql):
    with pytest.raises(UnplannableError):
        chained(sql, music)


def test_too_large_a_join_is_refused_before_the_model_reads():
    database = Database.from_tables({"t": Table(("a",), [(n,) for n in range(9000)])})
    with pytest.raises(LimitError, match="execute mode"):
        chained("SELECT x.a FROM t AS x JOIN t AS y ON x.a = y.a", database, pytest.fail)


@pytest.mark.parametrize("operator", get_args(Operator))
def test_decoding_allows_every_right_reply_and_leaves_the_model_a_choice(tokenizer, operator):
    rng, choices = random.Random(0), []
    for _ in range(40):
        step = random_step(operator, rng.choice([(3, 1.5, -20), ("a b", "it's", "")]), 12, rng)
        prompt, reply = StepPrompt(step, tokenizer), right_reply(step)
        steps = [first for first, *_ in prompt.target(reply)]
        assert all(choice in prompt.source.allowed(steps[:n]) for n, choice in enumerate(steps))
        assert (prompt.read(steps[:-1]), steps[-1]) == (reply, END)
        choices.append(len(prompt.source.allowed([])) >= min(len(step.cells), 10))
    assert all(choices)
