import json
import sqlite3
from contextlib import closing
from datetime import date

import openpyxl
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import multitab
from multitab.errors import QueryError, SourceError
from multitab.tables import cache, sources

RECORDS = [
    {"zip": "00420", "day": "2026-01-15", "qty": 9, "paid": True},
    {"zip": "10115", "day": "2026-02-03", "qty": None, "paid": False},
]
ROWS = [("00420", "2026-01-15", 9, 1), ("10115", "2026-02-03", None, 0)]
TYPED = [{**record, "day": date.fromisoformat(record["day"])} for record in RECORDS]


def rows(sql, tables):
    return multitab.predict(sql, tables).result.rows


def names(tables):
    return [table.name for table in multitab.open_tables(tables).schema.tables]


def save_workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, lines in sheets.items():
        sheet = book.create_sheet(name)
        for line in lines:
            sheet.append(line)
    book.save(path)


def save_sqlite(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return path


WRITERS = {
    "t.json": lambda path: path.write_text(json.dumps(RECORDS)),
    "t.JSON": lambda path: path.write_text(json.dumps({"ok": True, "data": RECORDS})),
    "t.jsonl": lambda path: path.write_text("\n".join(map(json.dumps, RECORDS))),
    "t.parquet": lambda path: pl.DataFrame(TYPED).write_parquet(path),
    "t.xlsx": lambda path: save_workbook(
        path,
        About=[["A note"]],
        S=[["Title"], [], list(TYPED[0]), *(list(r.values()) for r in TYPED)],
    ),
}


@pytest.mark.parametrize("name", WRITERS)
def test_every_format_gives_the_same_rows(tmp_path, name):
    WRITERS[name](tmp_path / name)
    assert rows("SELECT * FROM t", tmp_path / name) == ROWS


@pytest.mark.parametrize(
    "frame",
    [pd.DataFrame(TYPED).convert_dtypes(), pl.DataFrame(TYPED), pa.Table.from_pylist(TYPED)],
)
def test_every_kind_of_frame_gives_the_same_rows(frame):
    assert rows("SELECT * FROM t", {"t": frame}) == ROWS


def test_a_frame_comes_back_with_its_types_and_is_left_unchanged():
    frame = pd.DataFrame(
        {
            "code": ["007", None, " padded "],
            "count": pd.array([2**60 + 1, None, 3], dtype="Int64"),
            "share": [0.5, float("nan"), 2.0],
            "open": [True, False, True],
            "at": pd.to_datetime(["2026-01-15 09:30", None, "2026-02-01 00:00"]),
        },
        index=[7, 7, 3],
    )
    before = frame.copy()
    answer = multitab.predict("SELECT * FROM data", frame)
    pd.testing.assert_frame_equal(answer.table, before.reset_index(drop=True))
    pd.testing.assert_frame_equal(frame, before)


def test_a_labelled_index_becomes_columns():
    frame = pd.DataFrame({"a": ["x"], "b": [2], "c": [3]}).set_index(["a", "b"])
    assert rows("SELECT a, b, c FROM data", frame) == [("x", 2, 3)]


def test_nested_json_is_flattened(tmp_path):
    (tmp_path / "t.json").write_text(
        '[{"a": {"b": 1}, "tags": ["x"], "id": 123456789012345678901}]'
    )
    assert rows("SELECT a_b, tags, id FROM t", tmp_path) == [(1, '["x"]', "123456789012345678901")]


def test_each_sheet_is_a_table(tmp_path):
    save_workbook(tmp_path / "book.xlsx", North=[["v"], [1]], South=[["v"], [2]], Empty=[])
    assert names(tmp_path) == ["North", "South"]


def test_a_cell_merged_downwards_fills_its_rows(tmp_path):
    book = openpyxl.Workbook()
    for line in (
        [],
        [None, "region", "v"],
        [None, "North", 1],
        [None, None, 2],
        [None, "South", 3],
    ):
        book.active.append(line)
    book.active.merge_cells("B3:B4")
    book.save(tmp_path / "t.xlsx")
    assert rows("SELECT * FROM t", tmp_path) == [("North", 1), ("North", 2), ("South", 3)]


def test_a_folder_gives_its_tables_and_nothing_else(tmp_path):
    for name in ("2025/sales.csv", "2026/sales.csv", ".hidden.csv", "~$lock.xlsx", "logo.png"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(f"k,v\nx,{name[:4]}\n")
    (tmp_path / "README.txt").write_text("These are our sales.\nAsk, if unsure.\nThanks\n")
    assert names(tmp_path) == ["2025_sales", "2026_sales"]
    assert rows('SELECT v FROM "2026_sales"', tmp_path) == [(2026,)]


def test_sqlite_files_mix_with_others_and_never_change(tmp_path, music_file):
    before = music_file.read_bytes()
    tables = {"band": music_file, "fans": pd.DataFrame({"band": [2], "fan": ["Ana"]})}
    assert rows("SELECT name, fan FROM band JOIN fans ON id = fans.band", tables) == [
        ("Oak & Ash", "Ana")
    ]
    assert music_file.read_bytes() == before


def test_more_sqlite_files_than_sqlite_attaches_and_all_with_one_table_name(tmp_path):
    for number in range(12):
        save_sqlite(tmp_path / f"d{number}.db", f"CREATE TABLE t AS SELECT {number} AS v")
    assert [rows(f"SELECT v FROM d{n}_t", tmp_path) for n in range(12)] == [
        [(n,)] for n in range(12)
    ]
    with pytest.raises(QueryError, match="no table"):
        rows("SELECT v FROM t", tmp_path)


def test_a_sqlite_file_that_fails_only_when_read_is_refused(tmp_path):
    save_sqlite(tmp_path / "t.db", "CREATE VIEW t AS SELECT json('not json') AS v")
    with pytest.raises(SourceError, match="malformed JSON"):
        multitab.describe(tmp_path)


def test_a_changed_file_is_read_again(tmp_path):
    for value in (1, 2):
        (tmp_path / "t.csv").write_text(f"k,v\nx,{value}\n")
        assert rows("SELECT v FROM t", tmp_path) == [(value,)]


def test_a_large_file_is_read_once_and_its_copy_does_not_outlive_it(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "SMALLEST_CACHED", 0)
    monkeypatch.setenv("MULTITAB_CACHE", str(tmp_path / "cache"))
    first, second = tmp_path / "first.csv", tmp_path / "second.csv"
    for file in (first, second):
        file.write_text("k,v\nx,1\nTotal,1\ny,2\n")
    assert rows("SELECT sum(v) FROM first", first) == [(4,)]
    with monkeypatch.context() as patch:
        patch.setattr(sources, "read_file", None)
        assert rows("SELECT sum(v) FROM renamed", {"renamed": first}) == [(4,)]
    first.unlink()
    rows("SELECT 1", second)
    assert len(list((tmp_path / "cache" / "tables").iterdir())) == 1


@pytest.mark.parametrize("name", ["t.xlsx", "t.parquet", "t.json", "t.sqlite", "t.pdf"])
def test_a_damaged_or_unknown_file_is_refused_by_name(tmp_path, name):
    (tmp_path / name).write_text("not what its name says" * 50)
    with pytest.raises(SourceError, match=name):
        multitab.open_tables(tmp_path / name)


@pytest.mark.parametrize(
    "tables", [[], {}, None, 7, "", "absent.csv", [pd.DataFrame({"a": [1]})] * 2]
)
def test_bad_sources_are_refused(tables):
    with pytest.raises(SourceError):
        multitab.open_tables(tables)
