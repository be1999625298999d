import json
from collections import Counter

import pytest

from multitab.sql.assembly import abbreviate, assemble, identifier
from multitab.sql.caveats import caveats
from multitab.sql.execution import Limits, run
from multitab.sql.headers import select_items
from multitab.sql.operators import hardness, operators
from multitab.sql.parsing import parse
from multitab.sql.pieces import ColumnRef, Keyword, TableRef, placed_pieces, to_pieces
from multitab.tables.schema import ColumnId, Schema

QUERIES = [
    "SELECT T2.title, count( * ) FROM band AS T1 JOIN album T2 ON T1.id = T2.band_id GROUP BY 1",
    "SELECT a.name, b.name FROM band a JOIN band b ON a.formed = b.formed WHERE a.id < b.id",
    "SELECT title FROM album a WHERE id = (SELECT max(id) FROM album WHERE band_id = a.band_id)",
    "SELECT id FROM band EXCEPT SELECT band_id FROM album ORDER BY id",
    "SELECT max(n) FROM (SELECT band_id, count(*) AS n FROM album GROUP BY band_id) AS t",
    'SELECT DISTINCT b.name AS "Who", formed + 1 later, -b.id FROM band b WHERE country <> "Italy"',
    "SELECT b.name, avg(a.sales) FROM band b LEFT JOIN album a ON a.band_id = b.id GROUP BY 1",
]


@pytest.mark.parametrize("sql", QUERIES)
def test_pieces_reassemble_into_an_equivalent_query(music, sql):
    pieces = abbreviate(to_pieces(sql, music.schema), music.schema)
    assert Counter(run(music, assemble(pieces, music.schema)).rows) == Counter(run(music, sql).rows)


@pytest.mark.parametrize("sql", QUERIES)
def test_headers_are_those_that_sqlite_gives(music, sql):
    items = select_items(sql, placed_pieces(sql, music.schema))
    assert tuple(item.header for item in items) == run(music, sql).columns


def test_joins_are_completed_through_a_table_that_is_not_named(music):
    seconds = ColumnRef(ColumnId("track", "seconds"))
    assert assemble(
        [Keyword("select"), seconds, Keyword("from"), TableRef("band")], music.schema
    ) == (
        "SELECT seconds FROM band JOIN album ON band.id = album.band_id "
        "JOIN track ON album.id = track.album_id"
    )


@pytest.mark.parametrize(
    "name", ["order", "null", "true", "current_date", "a b", 'a"b', "名", "1x"]
)
def test_awkward_names_are_quoted(name):
    assert identifier(name).startswith('"')


def test_operators(music):
    found = [operators(parse(sql, music.schema)) for sql in QUERIES[1:3]]
    assert found == [["filter", "join", "self join"], ["correlated subquery", "filter", "min/max"]]


def test_hardness_gives_spiders_published_counts(public_data):
    questions = json.loads((public_data("spider") / "dev.json").read_bytes())
    levels = Counter(hardness(parse(question["query"], Schema(()))) for question in questions)
    assert levels == {"easy": 248, "medium": 446, "hard": 174, "extra": 166}


@pytest.mark.parametrize(
    ("sql", "notes"),
    [
        ("SELECT name FROM band ORDER BY formed LIMIT 1", []),
        (
            "SELECT name FROM band ORDER BY formed DESC LIMIT 1",
            ["Other rows tie with the last one shown, and LIMIT leaves them out."],
        ),
        (
            "SELECT id FROM band WHERE name = 'McAlister'",
            ["No row has 'McAlister' in band.name. Did you mean 'McAllister'?"],
        ),
    ],
)
def test_caveats(music, sql, notes):
    assert caveats(sql, music, Limits()) == notes
