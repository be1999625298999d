import random

import pytest

from curriculum.rewording import reworded


def variants(question, sql, database):
    return {reworded(question, sql, database, random.Random(seed)) for seed in range(80)}


@pytest.mark.parametrize(
    ("given", "changed"),
    [
        (
            (
                "Which title has the highest sales?",
                "SELECT title FROM album ORDER BY sales DESC LIMIT 1",
            ),
            ("Which title has the lowest sales?", "SELECT title FROM album ORDER BY sales LIMIT 1"),
        ),
        (
            ("Count albums with sales above 9", "SELECT count(*) FROM album WHERE sales > 9"),
            ("Count albums with sales below 9", "SELECT count(*) FROM album WHERE sales < 9"),
        ),
        (
            ("Show the name and country of bands", "SELECT name, country FROM band"),
            ("Show the country and name of bands", "SELECT country, name FROM band"),
        ),
        (
            (
                "Count bands with country France",
                "SELECT count(*) FROM band WHERE country = 'France'",
            ),
            (
                "Count bands with name McAllister",
                "SELECT count(*) FROM band WHERE band.name = 'McAllister'",
            ),
        ),
    ],
)
def test_question_and_sql_change_together(music, given, changed):
    found = variants(*given, music)
    assert changed in found
    assert len(dict(found)) == len({(q, sql.replace("band.", "")) for q, sql in found})


def test_what_the_words_leave_unsure_is_not_changed(music):
    given = (
        "Which band has at least two albums, and most recently?",
        ("SELECT band_id FROM album GROUP BY band_id HAVING count(*) >= 2 ORDER BY 1 DESC"),
    )
    assert variants(*given, music) == {given}
