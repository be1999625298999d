import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from curriculum.synthesis.corpus import Recipe, examples
from curriculum.synthesis.records import from_record
from multitab.candidates import proposals
from multitab.errors import AmbiguityError, GenerationError
from multitab.prompt import value_index
from multitab.prompt.encoding import Example
from multitab.prompt.linking import Links
from multitab.prompt.selection import relevant_schema
from multitab.prompt.sql_prompt import SqlPrompt
from multitab.sql.execution import run
from multitab.tables.database import Database
from multitab.tables.table import Table


def rewritten(question, sql, database, tokenizer):
    prompt = SqlPrompt(question, database, tokenizer)
    return prompt.read(
        [choices[0] for choices in prompt.target(Example(question, database, sql))[:-1]]
    )


def one_column(name, cells):
    return Database.from_tables({"t": Table((name,), [(cell,) for cell in cells])})


def test_nearly_every_synthetic_question_can_be_written(tokenizer):
    made = list(map(from_record, examples(Recipe("english"), [], 300, "0", set())))
    same = sum(
        run(e.database, rewritten(e.query, e.sql, e.database, tokenizer)).rows == e.answer.rows
        for e in made
    )
    assert same >= 297


@pytest.mark.parametrize(
    ("question", "condition", "expected"),
    [
        ("albums named dusk", "title = 'dusk'", "title = 'Dusk'"),
        ("albums named Duske", "title = 'Duske'", "title = 'Duske'"),
        ("albums named x'; DROP--y", "title = 'x''; DROP--y'", "title = 'x''; DROP--y'"),
        ("albums of 2021", "released = 2021", "strftime('%Y', released) = '2021'"),
        ("in March 2021", "released = '2021-03'", "strftime('%Y-%m', released) = '2021-03'"),
        ("after 2nd March 2021", "released > '2021-03-02'", "released > '2021-03-02'"),
        ("sales over 1.5 million", "sales > 1500000", "sales > 1500000"),
        ("sales over $1,200", "sales > 1200", "sales > 1200"),
    ],
)
def test_values_take_the_form_that_their_column_stores(
    music, tokenizer, question, condition, expected
):
    start = "SELECT id FROM album WHERE "
    assert rewritten(question, start + condition, music, tokenizer) == start + expected


def test_a_percentage_is_scaled_for_a_column_of_fractions(tokenizer):
    database = one_column("rate", [0.1, 0.35])
    assert rewritten("over 20%", "SELECT * FROM t WHERE rate > 20", database, tokenizer).endswith(
        "0.2"
    )


@pytest.mark.parametrize(
    "sql",
    [
        "SELECT count(*) FROM t WHERE price > 12",
        "SELECT count(*) FROM t WHERE price BETWEEN 7 AND 12",
        "SELECT count(*) FROM t WHERE price = 7.5",
        "SELECT count(*) FROM t WHERE price = (SELECT max(price) FROM t)",
        "SELECT count(*) FROM t WHERE price < (SELECT avg(price) FROM t)",
        "SELECT min(price), avg(price) FROM t",
        "SELECT price FROM t ORDER BY price DESC LIMIT 1",
    ],
)
@given(st.lists(st.sampled_from(["", "5", "7", "7.50", "9", "12", "100", "-3"]), max_size=5))
def test_numbers_stored_as_text_give_the_answers_of_numbers(tokenizer, sql, texts):
    texts = ["8", *texts]
    stored, numbers = (
        one_column("price", c) for c in (texts, [float(t) if t else None for t in texts])
    )
    given = run(stored, rewritten("7 7.5 12", sql, stored, tokenizer)).rows[0]
    assert tuple(map(float, given)) == run(numbers, sql).rows[0]


def test_text_that_sorts_as_numbers_do_is_not_cast(tokenizer):
    sql = "SELECT max(year) FROM t WHERE year > 2000"
    assert rewritten("after 2000", sql, one_column("year", ["1999", "2004"]), tokenizer) == sql


def test_an_id_must_come_from_the_question(music, tokenizer):
    sql = "SELECT title FROM album WHERE band_id = 1"
    assert rewritten("albums of band one", sql, music, tokenizer) == sql
    with pytest.raises(GenerationError, match="does not say 1"):
        rewritten("albums of any band", sql, music, tokenizer)


def test_a_refusal_names_the_tables_that_no_key_joins(tokenizer):
    database = Database.from_tables({name: Table((f"{name}_size",), []) for name in ("a", "b")})
    prompt = SqlPrompt("sizes", database, tokenizer)
    target = prompt.target(Example("sizes", database, "SELECT a_size FROM a JOIN b"))
    with pytest.raises(GenerationError, match=r"No key joins 'b' to 'a'\. State one with --key"):
        proposals(prompt, [([choices[0] for choices in target[:-1]], 1.0)], database)


def test_an_ambiguous_date_is_refused(music, tokenizer):
    with pytest.raises(AmbiguityError, match="year first"):
        rewritten(
            "on 03/04/2021", "SELECT id FROM album WHERE released = '03/04/2021'", music, tokenizer
        )


@given(st.lists(st.integers(1, 200), max_size=12))
def test_any_output_is_text_or_a_refusal(music, tokenizer, steps):
    prompt = SqlPrompt("French albums of 2021", music, tokenizer)
    choices = len(prompt.symbols) + len(prompt.source.spans)
    with suppress(GenerationError):
        sql = prompt.read([prompt.symbols.index("select"), *(step % choices for step in steps)])
        assert sql is None or sql.startswith("SELECT")


@pytest.mark.parametrize(
    ("column", "cells", "question", "mentioned"),
    [
        ("pet", ["Cat", "Dog"], "who has cats?", ["Cat"]),
        ("name", ["Zoë Müller"], "is zoe muller here", ["Zoë Müller"]),
        ("country", ["France", "Italy"], "Italian bands", ["Italy"]),
        ("country", ["Belgium", "Wales"], "Belgian or Welsh", ["Belgium", "Wales"]),
        ("crop", ["Potato", "Aloe"], "potatoes and aloes", ["Potato", "Aloe"]),
        ("country", ["Australia"], "Austrian bands in Austria", []),
        ("state", ["ME", "THA", "Asia"], "Asian sales more than the mean", ["Asia"]),
        ("name", ["Julia"], "where is Julian", []),
        ("grade", ["B", "B+", "B-"], "who got B+?", ["B+"]),
        ("grade", ["B", "C"], "who got B+?", []),
        ("state", ["IN", "OR"], "shops in Ohio or IN", ["IN"]),
        ("town", ["York", "New York"], "sales in New York", ["New York"]),
        ("town", ["York", "New York"], "New York or York", ["New York", "York"]),
        ("extra", ["WiFi", "Pool"], "rooms with wi-fi", ["WiFi"]),
        ("built", ["1999", "2004"], "built after 1999", []),
        ("zip", ["01002", "90210"], "homes in 01002", ["01002"]),
    ],
)
def test_value_links(column, cells, question, mentioned):
    assert Links(question, one_column(column, cells)).columns["t", column].mentioned == mentioned


def test_an_acronym_is_linked_to_its_phrase():
    links = Links("Show each date of birth", one_column("DOB", ["spring"]))
    assert links.names == {"dob": "birth"}


@pytest.mark.parametrize("stemmed_values", [1, 1000])
def test_both_kinds_of_index_find_values_and_slips(monkeypatch, stemmed_values):
    monkeypatch.setattr(value_index, "_STEMMED_VALUES", stemmed_values)
    database = one_column("name", ["Ingrid Holm", "Oak & Ash", "Tomas Berg"])
    assert Links("about oak & ash", database).columns["t", "name"].mentioned == ["Oak & Ash"]
    slip = Links("about Ingird Holm", database).columns["t", "name"]
    assert (slip.mentioned, slip.nearly_mentioned) == ([], True)


@pytest.mark.parametrize("seed", range(3))
def test_the_relevant_part_of_a_huge_schema_is_found_wherever_it_is(seed):
    rng = random.Random(seed)
    wide = rng.sample([f"field_{n}" for n in range(499)] + ["wing_span"], 500)
    tables = [(f"log_{n}", Table(("id", "stamp", "level"), [])) for n in range(199)]
    database = Database.from_tables(
        dict(rng.sample([*tables, ("birds", Table(tuple(wide), []))], 200))
    )
    kept = relevant_schema(database.schema, Links("average wing span of birds", database))
    assert ("birds", "wing_span") in kept.columns
    assert len(kept.columns) <= 80
