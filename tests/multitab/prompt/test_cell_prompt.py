import pytest
from hypothesis import given
from hypothesis import strategies as st

from curriculum.synthesis.corpus import Recipe, examples
from curriculum.synthesis.records import from_record
from multitab.errors import LimitError
from multitab.prompt.cell_prompt import CellPrompt
from multitab.prompt.encoding import END, Example
from multitab.sql.comparison import same_rows
from multitab.sql.execution import run
from multitab.tables.database import Database
from multitab.tables.table import SourceCell, Table

CELLS = (
    st.sampled_from(
        [None, "", "a|b", "row 2 :", "</s>", "x\ny", "007", b"\x00", 2**62, float("inf")]
    )
    | st.integers(-5, 5)
    | st.text(max_size=5)
)


def taught(sql, database, tokenizer, answer=None):
    prompt = CellPrompt(sql, database, tokenizer)
    target = prompt.target(Example(sql, database, sql, answer or run(database, sql)))
    return prompt, [choices[0] for choices in target[:-1]]


@given(st.lists(st.tuples(CELLS, CELLS), max_size=5))
def test_any_cell_is_copied_exactly(tokenizer, rows):
    database = Database.from_tables({"t": Table(("A b", "c"), rows)})
    prompt, steps = taught("SELECT * FROM t", database, tokenizer)
    assert repr(prompt.read(steps)) == repr(Table(("A b", "c"), rows))


@pytest.mark.parametrize("kind", ["single", "multi"])
def test_every_synthetic_answer_can_be_written(tokenizer, kind):
    for example in map(from_record, examples(Recipe(kind, max_rows=6), [], 150, "0", set())):
        prompt, steps = taught(example.sql, example.database, tokenizer, example.answer)
        assert all(step in prompt.source.allowed(steps[:n]) for n, step in enumerate([*steps, END]))
        written = prompt.read(steps)
        assert written.columns == example.answer.columns
        assert same_rows(written, example.answer, ordered=True)


def test_labels_point_at_the_row_that_qualifies_not_at_an_equal_cell(music, tokenizer):
    prompt, steps = taught("SELECT country FROM band WHERE id = 3", music, tokenizer)
    assert prompt.evidence(steps) == [SourceCell("band", 2, "country")]


@given(st.randoms(use_true_random=True))
def test_any_allowed_output_is_a_rectangular_table(music, tokenizer, rng):
    prompt, steps = CellPrompt("SELECT name FROM band", music, tokenizer), []
    while not steps or steps[-1] != END:
        allowed = prompt.source.allowed(steps)
        steps.append(rng.choice(allowed[:9] + allowed[-9:]))
    table = prompt.read(steps[:-1])
    assert table.columns
    assert all(len(row) == len(table.columns) for row in table.rows)


def test_only_named_columns_count_towards_the_limit_and_no_row_is_dropped(tokenizer):
    database = Database.from_tables({"t": Table(("a", "b"), [(n, n) for n in range(600)])})
    assert (
        sum(rank >= 0 for rank in CellPrompt("SELECT a FROM t", database, tokenizer).source.ranks)
        == 600
    )
    with pytest.raises(LimitError, match="execute mode"):
        CellPrompt("SELECT a, b FROM t", database, tokenizer)
