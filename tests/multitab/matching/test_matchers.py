import json
import random

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import multitab
from curriculum.synthesis.values import value_maker
from multitab.errors import SourceError
from multitab.matching.cells import Side
from multitab.matching.graph import Graph
from multitab.matching.pairs import all_pairs
from multitab.tables.table import Table

LANGUAGES = {"EN": "English", "DE": "German", "JA": "Japanese"}


@pytest.fixture(scope="module")
def catalogues():
    """Two lists of the same books, the second reversed, renamed and respelt."""
    rng = random.Random(0)
    title, person = (value_maker(kind, (), rng) for kind in ("title", "person"))
    books = [(title(), person(), rng.randint(90, 900), rng.choice([*LANGUAGES])) for _ in range(80)]
    left = pd.DataFrame(books, columns=["title", "author", "pages", "lang"])
    right = pd.DataFrame(
        [
            (", ".join(author.split()[::-1]), LANGUAGES[code], f"THE {name.upper()}", pages)
            for name, author, pages, code in reversed(books)
        ],
        columns=list("wxyz"),
    )
    return left.assign(id=range(80)), right.assign(no=range(80))


def test_rows_match_by_content_not_by_their_counters(catalogues):
    matches = multitab.match_rows(*catalogues)
    assert {match[:2] for match in matches} == {(row, 79 - row) for row in range(80)}
    assert matches == multitab.match_rows(*catalogues)


def test_plain_embdi_finds_most_rows(catalogues):
    matches = multitab.match_rows(*catalogues, method="embdi")
    assert sum(left + right == 79 for left, right, _ in matches) >= 50


def test_columns_match_without_their_names(catalogues):
    found = {match[:2] for match in multitab.match_columns(*catalogues)}
    assert found == {("author", "w"), ("lang", "x"), ("title", "y"), ("pages", "z")}


def test_values_match_through_their_rows(catalogues):
    assert set(LANGUAGES.items()) <= {match[:2] for match in multitab.match_values(*catalogues)}


@pytest.mark.parametrize("cells", [[], [None, None], ["qqq", "zzz"]])
def test_tables_with_nothing_in_common_have_no_matches(catalogues, cells):
    other = pd.DataFrame({"v": cells})
    assert multitab.match_rows(catalogues[0], other) == []
    assert multitab.match_values(other, catalogues[0]) == []


def test_each_side_is_one_table(music, catalogues):
    with pytest.raises(SourceError, match="one table"):
        multitab.match_rows(music, catalogues[0])


def test_a_saved_link_table_is_joined_through(catalogues, tmp_path, command):
    for name, frame in zip(("stock", "reviews"), catalogues, strict=True):
        frame.to_csv(tmp_path / f"{name}.csv", index=False)
    arguments = ["match", "rows", "stock.csv", "reviews.csv", "--link-table", "links.csv"]
    arguments += ["--format", "json"]
    printed = json.loads(command("multitab", *arguments, cwd=tmp_path).stdout)
    assert (len(printed), list(printed[0])) == (80, ["left", "right", "score"])
    keys = multitab.describe(tmp_path)["foreign_keys"]
    assert {key["parent_table"] for key in keys if key["table"] == "links"} == {"stock", "reviews"}


def test_the_graph_keeps_shared_cells_whole_and_walks_along_its_edges():
    left = Side(Table(("a",), [("New York",), ("Old Town",), (None,), (3.14159,)]))
    graph = Graph(left, Side(Table(("b",), [("new york",), (3.1416,)])))
    assert set(graph.tokens) == {"new york", "old", "town", "3p142"}
    walks = graph.walks(600, np.random.default_rng(0))
    is_token = np.isin(walks, list(graph.tokens.values()))
    assert is_token[:, 1::2].all()
    assert not is_token[:, ::2].any()


@given(st.integers(1, 5), st.integers(1, 5), st.integers(0, 99))
def test_mutual_nearest_pairs_agree_with_brute_force(height, width, seed):
    scores = np.random.default_rng(seed).random((height, width))
    best = {(i, j) for i, j in enumerate(scores.argmax(1)) if scores[:, j].argmax() == i}
    found = all_pairs(scores).strictly_mutual()
    assert set(zip(found.left, found.right, strict=True)) == best
