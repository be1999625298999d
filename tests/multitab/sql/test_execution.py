import pytest

from multitab.errors import LimitError, QueryError
from multitab.sql.execution import Limits, run
from multitab.sql.recognition import is_sql

FOREVER = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) "


@pytest.mark.parametrize(
    ("sql", "rows"),
    [
        ("SELECT 'delete me';", [("delete me",)]),
        ("WITH old AS (SELECT * FROM band WHERE formed < 2000) SELECT id FROM old", [(1,)]),
        ("SELECT rank() OVER (ORDER BY formed) FROM band", [(1,), (2,), (3,), (3,)]),
        (FOREVER + "SELECT i FROM n LIMIT 2", [(1,), (2,)]),
        ("SELECT value FROM json_each('[5]')", [(5,)]),
        ('SELECT "id" FROM band WHERE country = "Italy"', [(2,)]),
        ('SELECT formed AS "when" FROM band ORDER BY "when" LIMIT 1', [(1998,)]),
    ],
)
def test_read_only_queries_run(music, sql, rows):
    assert run(music, sql).rows == rows


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM band",
        "CREATE TEMP TABLE t (a)",
        "WITH t AS (SELECT 1) UPDATE band SET name = ''",
        "ATTACH ':memory:' AS other",
        "PRAGMA writable_schema = ON",
        "VACUUM INTO 'copy.db'",
        "SELECT load_extension('x')",
        "SELECT 1; SELECT 2",
    ],
)
def test_all_else_is_refused(music, sql, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert is_sql(sql, music)
    with pytest.raises(QueryError, match="read-only"):
        run(music, sql)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("sql", "suggestion"),
    [
        ("SELECT nme FROM band", "name"),
        ('SELECT "nme" FROM band', "name"),
        ("SELECT id FROM band WHERE \"contry\" = 'Italy'", "country"),
        ('SELECT id FROM band WHERE name = "contry"', "country"),
        ("SELECT * FROM bands", "band"),
    ],
)
def test_a_misspelt_name_is_an_error_with_a_suggestion(music, sql, suggestion):
    with pytest.raises(QueryError, match=f"Did you mean '{suggestion}'"):
        run(music, sql)


@pytest.mark.parametrize(
    ("sql", "limits"),
    [
        (FOREVER + "SELECT count(*) FROM n", Limits(seconds=0.05)),
        (FOREVER + "SELECT i FROM n", Limits(result_megabytes=1)),
        ("SELECT 1 FROM " + ", ".join(["band"] * 16), Limits(result_megabytes=1)),
        ("SELECT zeroblob(900000000)", Limits()),
        ("SELECT " + "(" * 40 + "1" + ")" * 40, Limits()),
        ("SELECT 1" + " " * 100_000, Limits()),
    ],
    ids=range(6),
)
def test_limits(music, sql, limits):
    with pytest.raises(LimitError):
        run(music, sql, limits)
    assert run(music, "SELECT count(*) FROM band").rows == [(4,)]


@pytest.mark.parametrize(
    "query",
    [
        "select name from band",
        "-- a comment\nSELECT 1",
        "SELECT name FORM band",
        "selec * from band",
        "select nme from bnad",
        "select name from nowhere",
        "select name from band where name = 'the",
        "select name, from band where",
        "with t as (select 1) select * from",
    ],
)
def test_sql_is_recognized_even_when_broken(music, query):
    assert is_sql(query, music)


@pytest.mark.parametrize(
    "query",
    [
        "Select the oldest band",
        "select bands from France",
        "Select all albums with sales > 100",
        "With how many albums did McAllister chart?",
        "Create a list of bands",
        "Update me on sales",
        "Selected tracks by length",
        "list bands",
    ],
)
def test_english_is_not_taken_for_sql(music, query):
    assert not is_sql(query, music)
