import random
import re

import pytest
from rapidfuzz.process import cdist
from rapidfuzz.utils import default_process

from curriculum.exercises import read_exercise
from curriculum.lessons import Exercises, answered
from multitab.errors import SourceError
from multitab.evaluation.benchmarks import read_questions
from multitab.prompt.sql_prompt import SqlPrompt
from multitab.sql.execution import run


def test_the_documented_example_is_a_lesson(root, tmp_path):
    (script,) = re.findall("```sql\n(.*?)```", (root / "exercises/README.md").read_text(), re.S)
    (tmp_path / "kilns.sql").write_text(script)
    lesson = Exercises(path=str(tmp_path))
    first, second = (answered(lesson.example(i, random.Random(0))) for i in range(len(lesson)))
    assert first.query == "Which kiln gets the hottest?"
    assert first.answer.rows == second.answer.rows == [("Ember",)]


def test_a_broken_script_or_an_empty_folder_is_named(tmp_path):
    with pytest.raises(SourceError, match=r"no \.sql file"):
        len(Exercises(path=str(tmp_path)))
    (tmp_path / "broken.sql").write_text("CREATE TABLE (;")
    with pytest.raises(SourceError, match=r"broken\.sql does not run"):
        len(Exercises(path=str(tmp_path)))


def test_every_wording_is_read_and_every_query_runs(root):
    for file in (root / "exercises").rglob("*.sql"):
        questions = list(read_exercise(file))
        assert len(questions) == file.read_text(encoding="utf-8").count("-- ?") > 0
        assert all(run(question.database, question.sql).columns for question in questions)


def test_a_sample_of_the_exercises_can_be_taught(root, tokenizer):
    lesson, rng = Exercises(path=str(root / "exercises")), random.Random(0)
    for index in rng.sample(range(len(lesson)), 200):
        example = lesson.example(index, rng)
        prompt = SqlPrompt(example.query, example.database, tokenizer)
        assert prompt.read([choices[0] for choices in prompt.target(example)[:-1]])


def test_no_exercise_echoes_a_dev_question(root, public_data):
    """Short questions are alike in any two sets, so those need only differ."""
    asked = [question.text for question in read_questions(public_data("spider"), "dev")]
    files = (root / "exercises").rglob("*.sql")
    taught = [question.text for file in files for question in read_exercise(file)]
    likeness = cdist(asked, taught, processor=default_process, score_cutoff=80, dtype="uint8")
    limits = [80 if len(text.split()) > 12 else 95 for text in asked]
    assert [
        text
        for text, best, limit in zip(asked, likeness.max(1), limits, strict=True)
        if best >= limit
    ] == []
