import pytest
from hypothesis import given
from hypothesis import strategies as st

from multitab.evaluation.metrics import percentages, score
from multitab.tables.table import Table

TARGET = Table(("name", "count(*)"), [("Ana", 2), ("Bo", 1), ("Bo", 1)])


def scores(prediction, target=TARGET, ordered=False):
    return percentages(score(prediction, target, ordered=ordered))


def test_case_header_spaces_and_number_spelling_are_ignored():
    same = Table(("NAME", "count( * )"), [("ana", "2"), ("BO", 1.0), ("bo", "1.0")])
    assert set(scores(same).values()) == {100}


def test_rows_columns_and_cells_are_multisets():
    found = scores(Table(TARGET.columns, [("Ana", 2), ("Bo", 1)]))
    assert (found["table_em"], found["execution_accuracy"], found["column_f1"]) == (0, 0, 0)
    assert (found["row_precision"], found["row_f1"], found["cell_f1"]) == (100, 80, 80)
    assert found["row_recall"] == pytest.approx(200 / 3)


def test_a_column_includes_its_header_but_rows_do_not():
    found = scores(Table(("name", "n"), TARGET.rows))
    assert (found["table_em"], found["column_f1"], found["row_f1"]) == (0, 50, 100)


def test_counts_are_summed_over_the_set_and_a_failure_is_wrong():
    small = Table(("a",), [(1,)])
    found = percentages(score(TARGET, TARGET, ordered=False) + score(None, small, ordered=False))
    assert (found["table_em"], found["row_precision"], found["row_recall"]) == (50, 100, 75)


def test_an_empty_answer_counts_only_for_execution_accuracy():
    empty = Table(("a",), [])
    counts = score(empty, empty, ordered=False)
    assert (counts["execution_matches"], counts["table_questions"]) == (1, 0)
    assert score(None, empty, ordered=False)["execution_matches"] == 0


def test_equal_columns_paired_differently_are_wrong():
    target, crossed = (Table(("a", "b"), r) for r in ([(1, 3), (2, 4)], [(1, 4), (2, 3)]))
    assert scores(crossed, target)["execution_accuracy"] == 0


@given(st.lists(st.tuples(*[st.none() | st.integers(0, 2)] * 4), min_size=1), st.randoms())
def test_execution_ignores_column_order_and_row_order_unless_sorted(rows, rng):
    order, target = rng.sample(range(4), 4), Table(tuple("abcd"), rows)
    moved = [tuple(row[i] for i in order) for row in rows]
    assert scores(Table(target.columns, moved), target, ordered=True)["execution_accuracy"] == 100
    assert scores(Table(target.columns, moved[::-1]), target)["execution_accuracy"] == 100


def test_row_order_counts_for_a_sorted_query():
    assert scores(Table(TARGET.columns, TARGET.rows[::-1]), ordered=True)["execution_accuracy"] == 0
