import random

import multitab
from curriculum.own_lessons import MadeUp, with_other_value
from multitab.prompt.encoding import Example
from multitab.sql.execution import run


def test_tune_exports_a_whole_model_and_reports_accuracy(command, shop, tmp_path):
    lines = [f"big baskets over {n},SELECT id FROM orders WHERE amount > {n}" for n in range(20)]
    (tmp_path / "examples.csv").write_text("\n".join(["question,sql", *lines]))
    arguments = ["tune", shop, "--examples", "examples.csv", "--minutes", 0.05, "--out", "tuned"]
    printed = command("multitab-train", *arguments, cwd=tmp_path).stdout
    assert "your held-back examples (3):" in printed
    assert sorted(part.name for part in (tmp_path / "tuned").iterdir()) == ["sql", "table"]
    model = multitab.MultiTab.load(tmp_path / "tuned")
    assert model.predict("How many products are there?", shop).result.rows == [(8,)]
    assert "already exists" in command("multitab-train", *arguments, cwd=tmp_path, status=1).stderr


def test_questions_are_made_for_any_tables(music):
    lesson = MadeUp(path="", database=music)
    made = [lesson.example(index, random.Random(index)) for index in range(100)]
    assert all(run(music, example.sql).columns for example in made)
    assert len({example.query for example in made}) > 80


def test_a_value_is_swapped_in_both_question_and_sql(music):
    example = Example("bands from france", music, 'SELECT id FROM band WHERE country = "France"')
    varied = {
        (e.query, e.sql) for s in range(20) for e in [with_other_value(example, random.Random(s))]
    }
    assert ("bands from Italy", "SELECT id FROM band WHERE country = 'Italy'") in varied
