"""The shipped model, end to end."""

import pandas as pd
import pytest

import multitab
from multitab.errors import LimitError, MultiTabError, UnanswerableError


@pytest.mark.parametrize(
    ("question", "rows"),
    [
        ("How many bands are from France?", [(2,)]),
        ("What is the name of the band with the most albums?", [("The Lanterns",)]),
        ("List the titles of the albums by the band named oak & ash.", [("Embers",)]),
        ("What are the total sales of albums released in 2021?", [(380,)]),
    ],
)
def test_english_in_execute_mode(model, music_file, question, rows):
    answer = model.predict(question, music_file)
    assert answer.result.rows == rows
    assert (answer.mode, answer.verified) == ("execute", None)
    assert 0 < answer.confidence < 1
    assert answer.confidence + sum(other.confidence for other in answer.alternatives) <= 1 + 1e-6
    assert multitab.predict(answer.sql, music_file).result == answer.result


def test_frames_are_joined_on_inferred_keys(model):
    tables = {
        "teachers": pd.DataFrame({"id": [1, 2], "name": ["Ana", "Bo"]}),
        "courses": pd.DataFrame({"title": ["Art", "Law", "Math"], "teacher_id": [2, 1, 2]}),
    }
    answer = model.predict("What are the titles of the courses taught by Bo?", tables)
    pd.testing.assert_frame_equal(answer.table, pd.DataFrame({"title": ["Art", "Math"]}))


def test_an_absent_name_is_looked_for_as_asked(model, music):
    answer = model.predict("What is the country of the band named McAlister?", music)
    assert answer.result.rows == []
    assert "Did you mean 'McAllister'?" in answer.notes[0]


def test_a_question_about_something_else_is_declined(model, music):
    with pytest.raises(UnanswerableError, match=r"band \(id, name, country, formed\)"):
        model.predict("What is the average salary of nurses in each hospital?", music)


def test_generate_mode_copies_cells_and_is_checked(model, music):
    answer = model.predict(
        "SELECT name, formed FROM band WHERE country = 'France'", music, "generate"
    )
    assert answer.result.rows == [("The Lanterns", 1998), ("McAllister", 2011)]
    assert answer.verified is True
    assert {cell.row for cell in answer.evidence} == {0, 2}


@pytest.mark.parametrize(
    "sql",
    [
        "SELECT category, count(*), avg(amount) FROM orders JOIN products"
        " ON product_id = products.id GROUP BY category",
        "SELECT name FROM customers WHERE id NOT IN (SELECT customer_id FROM orders)",
        "SELECT DISTINCT city FROM customers ORDER BY city DESC LIMIT 3",
    ],
)
def test_the_model_carries_out_a_chain(model, shop, sql):
    answer = model.predict(sql, shop, "generate")
    assert answer.verified is True
    assert len(answer.steps) > 1
    assert answer.steps[-1].table.rows == answer.result.rows


def test_a_long_table_is_read_in_chunks(model):
    frame = pd.DataFrame({"id": range(400), "size": [n * 37 % 401 for n in range(400)]})
    answer = model.predict("SELECT id FROM data WHERE size > 390 ORDER BY size", frame, "generate")
    assert (len(answer.result.rows), answer.verified) == (10, True)


def test_sqlite_never_replaces_a_generated_table(model, music):
    sql = "SELECT sum(abs(sales) * 7919.13) FROM album"
    answer = model.predict(sql, music, "generate")
    assert answer.verified is False
    assert answer.result != multitab.predict(sql, music).result
    assert "different answer" in answer.notes[0]


def test_generate_mode_with_english_is_unchecked(model, music):
    answer = model.predict("How many bands are there?", music, "generate")
    assert answer.result.rows == [(4,)]
    assert (answer.sql, answer.verified) == ("SELECT count(*) FROM band", None)


def test_one_pass_writes_a_table_and_no_sql(music):
    model = multitab.MultiTab.load(one_pass=True)
    answer = model.predict("How many bands are there?", music.only(["band"]), "generate")
    assert (answer.result.columns, len(answer.result.rows)) == (("count(*)",), 1)
    assert (answer.sql, answer.verified) == (None, None)


def test_generate_mode_refuses_a_table_that_it_cannot_read_whole(model):
    with pytest.raises(LimitError, match="execute mode"):
        model.predict("SELECT a FROM data", pd.DataFrame({"a": range(10_001)}), "generate")


def test_many_queries_keep_their_order_and_their_own_refusals(model, music, shop):
    requests = [
        ("How many products are there?", shop),
        ("SELECT nope FROM band", music),
        ("SELECT 5", music),
        ("How many tracks are there?", music),
    ]
    first, refusal, *rest = model.attempt_many(requests)
    assert [answer.result.rows for answer in (first, *rest)] == [[(8,)], [(5,)], [(3,)]]
    assert isinstance(refusal, MultiTabError)
    with pytest.raises(MultiTabError, match="nope"):
        model.predict_many(requests)


@pytest.mark.parametrize(
    ("query", "mode"),
    [
        ("", "execute"),
        (None, "execute"),
        ("SELECT 1", "fast"),
        ("why " * 300, "execute"),
        ("a\ud800", "execute"),
    ],
    ids=range(5),
)
def test_bad_requests_are_refused(model, music, query, mode):
    with pytest.raises(MultiTabError):
        model.predict(query, music, mode)


def test_an_answer_renders_in_a_notebook_with_cells_as_text(music):
    html = multitab.predict("SELECT '<b>' AS cell", music)._repr_html_()
    assert "<td>&lt;b&gt;</td>" in html
    assert "<b>" not in html
