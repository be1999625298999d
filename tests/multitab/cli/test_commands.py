import json
import shutil

import openpyxl
import pytest

NASTY = "SELECT '=1+1' AS \"@h\", -5 AS n, char(27) || '[2J' AS e, 'a|<b>' AS m"
NASTY += ", 1234567890123456789 AS id"


@pytest.fixture
def ask(command, shop):
    return lambda query, *options, **settings: command(
        "multitab", "ask", query, shop, *options, **settings
    )


def test_an_english_question_over_two_tables(ask):
    done = ask("What is the name of the product with the highest total quantity of orders?")
    assert done.stdout.split()[0] == "name"
    assert "SQL: SELECT name FROM" in done.stderr
    assert "Confidence" in done.stderr


def test_a_large_file_is_read_while_the_model_loads(command, tmp_path):
    (tmp_path / "parcels.csv").write_text("weight,remark\n" + f"2,{'x' * 400}\n" * 21_000)
    done = command("multitab", "ask", "What is the total weight?", tmp_path, "--format", "csv")
    assert done.stdout.split()[1] == "42000"


def test_json(ask):
    sql = "SELECT name, price, NULL FROM products LIMIT 1"
    assert json.loads(ask(sql, "--format", "json").stdout) == {
        "columns": ["name", "price", "NULL"],
        "rows": [["Espresso beans", 14.5, None]],
        "sql": sql,
        "mode": "execute",
        "confidence": 1,
        "verified": None,
        "notes": [],
        "alternatives": [],
    }


def test_sql_only_runs_nothing(ask):
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n"
    assert ask(endless, "--sql-only").stdout == f"{endless}\n"


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("table", "=1+1  -5  \\x1b[2J  a|<b>"),
        ("csv", "'@h,n,e,m,id\n'=1+1,-5,\\x1b[2J,a|<b>"),
        ("markdown", "a\\|\\<b>"),
        ("json", "\\u001b[2J"),
    ],
)
def test_cells_stay_text(ask, form, expected):
    printed = ask(NASTY, "--format", form).stdout
    assert expected in printed
    assert "\x1b" not in printed


def test_a_workbook_holds_no_formula_and_loses_no_digit(ask, tmp_path):
    assert ask(NASTY, "--output", tmp_path / "a.xlsx").stdout == ""
    formula, number, *_, long_id = openpyxl.load_workbook(tmp_path / "a.xlsx").active[2]
    assert (formula.value, formula.data_type, number.value) == ("=1+1", "s", -5)
    assert long_id.value == "1234567890123456789"


def test_the_output_may_not_replace_a_source(command, shop, tmp_path):
    source = shutil.copy(shop / "orders.csv", tmp_path)
    command("multitab", "ask", "SELECT 1", tmp_path, "--output", source, status=1)
    assert (tmp_path / "orders.csv").read_bytes() == (shop / "orders.csv").read_bytes()


@pytest.mark.parametrize("piped", ["v\n4\n8\n", '[{"v": 4}, {"v": null}, {"v": 8}]'])
def test_standard_input(command, piped):
    done = command(
        "multitab", "ask", "SELECT avg(v) FROM stdin", "-", "--format", "csv", input=piped
    )
    assert done.stdout == "avg(v)\n6.0\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["SELECT nme FROM products"], "Did you mean 'name'?"),
        (["SELECT 1", "absent.csv"], "absent.csv"),
        (["SELECT 1", "--model", "absent"], "no model folder"),
        (["SELECT * FROM orders a, orders b", "--max-result-mb", "0.01"], "0.01 MB"),
    ],
)
def test_an_error_is_one_line(ask, arguments, cause):
    done = ask(*arguments, status=1)
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)
    assert cause in done.stderr


def test_describe(command, shop):
    printed = command("multitab", "describe", shop).stdout
    assert "orders: 30 rows" in printed
    assert "refers to customers.id" in printed


def test_the_shell_goes_on_after_an_error(command, shop, tmp_path):
    lines = "SELECT nope\nSELECT count(*) AS n FROM orders\n.save n.csv\n.quit\nSELECT 'late'\n"
    done = command("multitab", "shell", shop, input=lines, cwd=tmp_path)
    assert done.stdout.split() == ["n", "--", "30"]
    assert "no column 'nope'" in done.stderr
    assert (tmp_path / "n.csv").read_text() == "n\n30\n"
