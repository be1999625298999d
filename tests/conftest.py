import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import settings

import multitab

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parents[1]
MUSIC = """
CREATE TABLE band (id INTEGER PRIMARY KEY, name TEXT, country TEXT, formed INTEGER);
CREATE TABLE album (
    id INTEGER PRIMARY KEY, band_id INTEGER REFERENCES band, title TEXT, sales REAL, released TEXT
);
CREATE TABLE track (album_id INTEGER REFERENCES album (id), name TEXT, seconds INTEGER);
INSERT INTO band VALUES
    (1, 'The Lanterns', 'France', 1998), (2, 'Oak & Ash', 'Italy', 2004),
    (3, 'McAllister', 'France', 2011), (4, 'Nine Rivers', NULL, 2011);
INSERT INTO album VALUES
    (1, 1, 'Dusk', 120.5, '2020-03-14'), (2, 1, 'Dawn', 80, '2021-03-02'),
    (3, 2, 'Embers', 300, '2021-11-30'), (4, 3, '007', 15, '2023-06-01');
INSERT INTO track VALUES (1, 'Intro', 61), (1, 'Moth', 244), (3, 'Spark', 198);
"""


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    os.environ["MULTITAB_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def shop():
    return ROOT / "examples" / "shop"


@pytest.fixture(scope="session")
def music_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("music") / "music.sqlite"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(MUSIC)
    return path


@pytest.fixture(scope="session")
def music(music_file):
    return multitab.open_tables(music_file)


@pytest.fixture(scope="session")
def model():
    return multitab.MultiTab.load()


@pytest.fixture(scope="session")
def tiny_bart(tmp_path_factory):
    from curriculum.tiny_bart import save_tiny_bart

    folder = tmp_path_factory.mktemp("tiny-bart")
    save_tiny_bart(folder)
    return folder


@pytest.fixture(scope="session")
def tokenizer(tiny_bart):
    from multitab.model.tokenizer import TextTokenizer

    return TextTokenizer(tiny_bart)


@pytest.fixture(scope="session")
def public_data():
    def find(name):
        if not (ROOT / "data" / name).exists():
            pytest.skip(f"data/{name} is absent; docs/training.md says where to get it")
        return ROOT / "data" / name

    return find


@pytest.fixture(scope="session")
def scripts():
    return Path(sys.executable).parent


@pytest.fixture(scope="session")
def command(scripts):
    """Runs one of the installed commands."""

    def run(name, *arguments, status=0, **settings):
        line = [scripts / name, *map(str, arguments)]
        done = subprocess.run(line, capture_output=True, encoding="utf-8", **settings)
        assert done.returncode == status, done.stderr[-3000:]
        assert "Traceback" not in done.stderr
        return done

    return run
