import pytest

from multitab.prompt.sql_prompt import SqlPrompt
from multitab.sql.pieces import to_pieces

JOINED = "SELECT title FROM album JOIN band ON band.id = {} WHERE {} = 'Italy'"


@pytest.mark.parametrize(
    ("question", "sound", "doubtful", "signal"),
    [
        (
            "titles of albums by bands from Italy",
            JOINED.format("band_id", "country"),
            JOINED.format("sales", "country"),
            "unkeyed pairs",
        ),
        (
            "bands with no album",
            "SELECT name FROM band WHERE id NOT IN (SELECT band_id FROM album)",
            "SELECT name FROM band WHERE id NOT IN (SELECT sales FROM album)",
            "unkeyed pairs",
        ),
        (
            "titles of albums by bands from Italy",
            JOINED.format("band_id", "country"),
            JOINED.format("band_id", "title"),
            "misplaced values",
        ),
        ("total", "SELECT sum(sales) FROM album", "SELECT sum(title) FROM album", "mistyped"),
        (
            "bands after 2000",
            "SELECT name FROM band WHERE formed > 2000",
            "SELECT name FROM band WHERE country > 2000",
            "mistyped",
        ),
        (
            "bands of 1999",
            "SELECT name FROM band WHERE formed = 1999",
            "SELECT name FROM band WHERE id = 1999",
            "outlying numbers",
        ),
        (
            "albums of each band",
            "SELECT count(*) FROM album JOIN band ON band.id = band_id GROUP BY band_id",
            "SELECT count(*) FROM album JOIN band ON band.id = album.id GROUP BY band_id",
            "unjoined groups",
        ),
        (
            "title and sales",
            "SELECT title, sales FROM album",
            "SELECT sales, title FROM album",
            "items out of order",
        ),
    ],
)
def test_a_signal_marks_the_doubtful_query_alone(
    music, tokenizer, question, sound, doubtful, signal
):
    prompt = SqlPrompt(question, music, tokenizer)
    found = [prompt.signals(to_pieces(sql, music.schema))[signal] for sql in (sound, doubtful)]
    assert found == [0, 1]
