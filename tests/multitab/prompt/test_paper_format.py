from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from multitab.errors import GenerationError, LimitError
from multitab.evaluation.benchmarks import paper_table
from multitab.prompt.encoding import EOS, Example
from multitab.prompt.paper_format import read_table, write_source, write_table
from multitab.prompt.paper_prompt import PaperPrompt
from multitab.sql.execution import run
from multitab.tables.database import Database
from multitab.tables.table import Table

MARKS = [
    "|",
    " | ",
    "row 2 :",
    " row 1 : ",
    "row",
    " 2 :",
    "col :",
    "</s>",
    "<table_name> : ",
    "\n",
]
TEXT = st.lists(st.sampled_from([*MARKS, " ", '"', "\\", ":", "a", "É", "2"]), max_size=4).map(
    "".join
)
TABLES = st.integers(1, 3).flatmap(
    lambda width: st.builds(
        Table,
        st.tuples(*[TEXT] * width),
        st.lists(st.tuples(*[st.none() | TEXT] * width), max_size=4),
    )
)


def test_the_format():
    city = Table(("a", "b"), [("x", 1.5), (None, 2)])
    assert write_source("q", {"city": city}) == (
        "q <table_name> : city col : a | b row 1 : x | 1.5 row 2 :  | 2"
    )


@given(TABLES)
def test_any_cell_survives_the_text_and_the_tokenizer(tokenizer, table):
    tokens = tokenizer.encode(write_table(table))
    assert EOS not in tokens
    assert read_table(tokenizer.decode(tokens)) == table


@given(TEXT, TEXT)
def test_any_output_is_a_rectangular_table_or_a_refusal(first, second):
    with suppress(GenerationError):
        table = read_table(f"col :{first}{second}")
        assert all(len(row) == len(table.columns) for row in table.rows)


@pytest.mark.parametrize("text", ["", "x | y", "col : a | b row 1 : x", "col : a row 2 : x"])
def test_malformed_output_is_refused(text):
    with pytest.raises(GenerationError):
        read_table(text)


def test_sources_and_targets_equal_the_papers(public_data):
    import datasets

    records = [
        record
        for folder in public_data("multitabqa").glob("*/*.hf")
        for record in datasets.load_from_disk(str(folder))
    ]
    assert len(records) == 180
    for record in records:
        tables = dict(zip(record["table_names"], map(paper_table, record["tables"]), strict=True))
        assert write_source(record["question"], tables) == record["source"]
        assert write_table(paper_table(record["answer"])) == record["target"]


def test_lower_case_output_gets_back_its_case_and_types(music, tokenizer):
    sql = "SELECT name, title, sales, country FROM band JOIN album ON band.id = band_id"
    prompt, answer = PaperPrompt(sql, music, tokenizer), run(music, sql)
    steps = [choices[0] for choices in prompt.target(Example(sql, music, sql, answer))]
    assert "mcallister | 007" in tokenizer.decode(steps)
    assert repr(prompt.read(steps[:-1])) == repr(answer)


def test_a_table_that_does_not_fit_is_refused(tokenizer):
    database = Database.from_tables({"t": Table(("a",), [(n,) for n in range(400)])})
    with pytest.raises(LimitError, match="execute mode"):
        PaperPrompt("SELECT a FROM t", database, tokenizer)
