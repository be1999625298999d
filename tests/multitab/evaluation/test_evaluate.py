import json
import shutil

import pytest

from multitab.evaluation.benchmarks import read_questions
from multitab.evaluation.cases import scorable

QUESTIONS = [
    ("music", "How many bands are there?", "SELECT count(*) FROM band"),
    ("absent", "How many stars are there?", "SELECT count(*) FROM star"),
    ("music", "Names of bands formed before 1900", "SELECT name FROM band WHERE formed < 1900"),
    ("music", "Names of bands from Italy", 'SELECT name FROM band WHERE country = "Italy"'),
]


@pytest.fixture
def evaluate(tmp_path, music_file, command):
    (tmp_path / "database" / "music").mkdir(parents=True)
    shutil.copy(music_file, tmp_path / "database" / "music")
    records = [dict(zip(("db_id", "question", "query"), q, strict=True)) for q in QUESTIONS]
    (tmp_path / "dev.json").write_text(json.dumps(records))
    return lambda *options, **settings: command(
        "multitab", "evaluate", ".", *options, cwd=tmp_path, **settings
    )


def test_the_shipped_model_is_scored_and_its_predictions_saved(evaluate, tmp_path):
    report = json.loads(evaluate("--tables", "all", "--format", "json", "--out", "out").stdout)
    assert (report["table_em"], report["unscorable"]) == (100, 1)
    assert (report["counts"]["questions"], report["counts"]["table_questions"]) == (3, 2)
    assert report["breakdowns"]["operator"]["filter"]["counts"]["questions"] == 2
    assert len((tmp_path / "out" / "predictions.sql").read_text().splitlines()) == 4
    for saved in ("predictions.sql", "predictions.jsonl"):
        again = json.loads(evaluate("--predictions", f"out/{saved}", "--format", "json").stdout)
        assert again["counts"] == report["counts"]


def test_someone_elses_predictions(evaluate, tmp_path):
    (tmp_path / "theirs.txt").write_text(
        "col : count( * ) row 1 : 4\n\nDROP TABLE band\nSELECT nope\n"
    )
    printed = " ".join(evaluate("--predictions", "theirs.txt").stdout.split())
    assert "all 50.00 2 33.33 3" in printed
    assert "counted as wrong: 2" in printed
    (tmp_path / "theirs.txt").write_text("SELECT 1\n")
    assert "has 1 lines" in evaluate("--predictions", "theirs.txt", status=1).stderr


def test_an_unknown_split_is_refused(evaluate):
    assert "It has: dev" in evaluate("--split", "test", status=1).stderr


def test_spider_dev_has_its_known_counts(public_data):
    cases = list(scorable(read_questions(public_data("spider"), "dev")))
    assert (len(cases), sum(bool(case.answer.rows) for case in cases)) == (972, 923)


def test_the_papers_layout(public_data):
    assert len(list(scorable(read_questions(public_data("multitabqa") / "atis", "test")))) == 86


def test_every_everyday_question_has_an_answer(root):
    cases = scorable(read_questions(root / "benchmarks" / "everyday" / "questions.jsonl", "dev"))
    assert sum(bool(case.answer.rows) for case in cases) == 102
