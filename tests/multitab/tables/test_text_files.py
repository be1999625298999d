import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

import multitab
from multitab.errors import AmbiguityError, SourceError
from multitab.tables.table import Table

CLEAN = "name,joined,paid\nJosé,2026-01-15,1234.5\nZoë,2026-02-03,-20.25\n"
EXPECTED = Table(
    ("name", "joined", "paid"), [("José", "2026-01-15", 1234.5), ("Zoë", "2026-02-03", -20.25)]
)
SAME_AS_CLEAN = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "windows-1252": CLEAN.encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "european": "name;joined;paid\nJosé;15.01.2026;1.234,50 €\nZoë;03.02.2026;-20,25 €\n",
    "american": 'name,joined,paid\nJosé,1/15/2026,"$1,234.50"\nZoë,2/3/2026,($20.25)\n',
    "named months": 'name,joined,paid\nJosé,"Jan 15th, 2026",1234.5\nZoë,3-Feb-26,-20.25\n',
    "declared delimiter": "sep=|\n" + CLEAN.replace(",", "|"),
    "title": f"Members, as exported\n\n{CLEAN}",
    "padded title": f"Members,,\n,,\n{CLEAN}",
    "blank rows": CLEAN.replace("\n", "\n,,\n\n"),
    "padded cells": CLEAN.replace(",", " ,\u00a0 "),
    "trailing delimiters": CLEAN.replace("\n", ",,\n"),
    "repeated header": CLEAN.replace("Zoë", "name,joined,paid\nZoë"),
    "units": CLEAN.replace("José", ",,EUR\nJosé"),
    "total": f"{CLEAN}Total,,1214.25\n",
    "footnote": f"{CLEAN}\nSource: the ledger\n",
    "nul padding": CLEAN.replace("José", "José\0"),
    "fenced": f"```csv\n{CLEAN}```\n",
    "markdown": "| name | joined | paid |\n|---|---|--:|\n| José | 2026-01-15 | 1234.5 |\n"
    "| Zoë | 2026-02-03 | -20.25 |\n",
    "aligned": CLEAN.replace(",", "   "),
}


@pytest.fixture
def read(tmp_path):
    def reader(content, **options):
        file = tmp_path / "t.csv"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return multitab.open_tables(file, **options).read("t")

    return reader


@pytest.mark.parametrize("form", SAME_AS_CLEAN)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, form):
    assert read(SAME_AS_CLEAN[form]) == EXPECTED


@pytest.mark.parametrize(
    ("written", "stored"),
    [
        (["00420", "10115"], ["00420", "10115"]),
        (["12345678901234567890", "1"], ["12345678901234567890", "1"]),
        (["123456789012345678", "1"], [123456789012345678, 1]),
        (["12E5", "3E4"], ["12E5", "3E4"]),
        (["1.5e-05", "2E+3"], [1.5e-05, 2000.0]),
        (["+442071234567", "+15551234567"], ["+442071234567", "+15551234567"]),
        (["NA", "DE"], ["NA", "DE"]),
        (["NA", "NA"], ["NA", "NA"]),
        (["4", "NA", "", "#DIV/0!"], [4, None, None, None]),
        (["1,200", "35"], [1200, 35]),
        (["1 200", "1'300"], [1200, 1300]),
        (["12%", "7.5%"], [12.0, 7.5]),
        (["1,5", "2"], [1.5, 2.0]),
        (["0.125", "1.234"], [0.125, 1.234]),
        (["TRUE", "false"], [1, 0]),
        (["13/04/2026", "03/04/2026"], ["2026-04-13", "2026-04-03"]),
        (
            ["2026-01-05T09:30:00", "1/25/2026 2:05 PM"],
            ["2026-01-05 09:30:00", "2026-01-25 14:05:00"],
        ),
        (["1.2.10", "1.3.11"], ["1.2.10", "1.3.11"]),
    ],
)
def test_cells_get_the_right_type(read, written, stored):
    cells = read("k,v\n" + "".join(f'x,"{text}"\n' for text in written)).column(1)
    assert [(cell, type(cell)) for cell in cells] == [(cell, type(cell)) for cell in stored]


@pytest.mark.parametrize(
    ("content", "option", "value", "cell"),
    [
        ("k,v\nx,03/04/2026\n", "dates", "dmy", "2026-04-03"),
        ("k,v\nx,03/04/2026\n", "dates", "mdy", "2026-03-04"),
        ("k;v\nx;1.234\n", "decimal", ",", 1234),
        ("k;v\nx;1.234\n", "decimal", ".", 1.234),
    ],
)
def test_an_ambiguous_file_names_the_option_that_settles_it(read, content, option, value, cell):
    with pytest.raises(AmbiguityError, match=f"--{option}"):
        read(content)
    assert read(content, **{option: value}).rows == [("x", cell)]


def test_one_column_settles_another(read):
    table = read("a;b;c;d\n1.234;0,5;03/04/2026;25/04/2026\n")
    assert table.rows == [(1234, 0.5, "2026-04-03", "2026-04-25")]


def test_a_late_cell_decides_the_type(read):
    table = read("k,v\n" + "x,1\n" * 150_000 + "é,007\n")
    assert (table.rows[0], table.rows[-1]) == (("x", "1"), ("é", "007"))


def test_odd_headers_all_work(read):
    table = read('a,A,,[x],名前,order,"q""uote",a_2\n1,2,3,4,5,6,7,8\n')
    assert table.columns == ("a", "A_3", "column_3", "[x]", "名前", "order", 'q"uote', "a_2")
    assert table.rows == [(1, 2, 3, 4, 5, 6, 7, 8)]


@pytest.mark.parametrize(
    ("content", "table"),
    [
        ("a,b\n", Table(("a", "b"), [])),
        ("name\nAnn Lee\nBo\n", Table(("name",), [("Ann Lee",), ("Bo",)])),
        (",value\n0,5\n1,6\n", Table(("column_1", "value"), [(0, 5), (1, 6)])),
        ("x,1.5\ny,2.5\n", Table(("column_1", "column_2"), [("x", 1.5), ("y", 2.5)])),
        ("k,2019,2020\nx,1,2\n", Table(("k", "2019", "2020"), [("x", 1, 2)])),
        ("k,v\nTotal,1\nShell,2\n", Table(("k", "v"), [("Total", 1), ("Shell", 2)])),
        ("k,v,w\nx,1\n", Table(("k", "v", "w"), [("x", 1, None)])),
    ],
)
def test_layouts(read, content, table):
    assert read(content) == table


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("a,b\n1,2\n1,2\n3,4,5\n", "row 4: 3 cells under 2"),
        ("a,b\nx,y,z\nq,r,s\n", "row 2: 3 cells under 2"),
        ('a,b\n1,"never closed\n2,3\n', "quotes"),
        (bytes(range(256)) * 4, "text"),
    ],
)
def test_a_broken_file_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(SourceError, match=cause):
        read(content)


def test_arithmetic_on_a_column_with_a_stray_word_is_refused(tmp_path):
    (file := tmp_path / "t.csv").write_text("k,qty\na,4\nb,TBD\nc,8\nd,9\n")
    assert multitab.predict("SELECT k FROM t WHERE qty = 'TBD'", file).result.rows == [("b",)]
    with pytest.raises(AmbiguityError, match="--missing 'TBD'"):
        multitab.predict("SELECT avg(qty) FROM t", file)
    settled = multitab.open_tables(file, missing="TBD")
    assert multitab.predict("SELECT avg(qty) FROM t", settled).result.rows == [(7,)]


TEXT = st.text(st.sampled_from('ab ,;"\n|é名\t'), max_size=8).map(lambda text: f"x{text}x")
ROWS = st.lists(st.tuples(TEXT, st.integers(-(10**17), 10**17), TEXT), min_size=2, max_size=6)


@given(rows=ROWS, delimiter=st.sampled_from(",;\t"))
def test_whatever_a_csv_writer_saves_is_read_back(tmp_path_factory, rows, delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([("a", "b", "c"), *rows])
    (file := tmp_path_factory.mktemp("csv") / "t.csv").write_bytes(text.getvalue().encode())
    assert multitab.open_tables(file).read("t").rows == rows
