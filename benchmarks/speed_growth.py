"""How each call's time grows when one side of its input grows tenfold."""

import random
import tempfile
from collections.abc import Callable
from pathlib import Path

from timing import seconds, show, write_csv

import multitab

_QUESTION = "What is the average weight for each depot?"
_QUERY = "SELECT depot, count(*) FROM parcels_0 WHERE weight > 50 GROUP BY depot"


def parcels(folder: Path, rows: int = 500, columns: int = 10, tables: int = 2) -> list[Path]:
    """New files and values each time, since those that were read before are remembered."""
    rng = random.Random(len(list(folder.iterdir())))
    folder = Path(tempfile.mkdtemp(dir=folder))
    header = ["id", "depot", "weight", *(f"note_{n}" for n in range(columns - 3))]

    def row(number: int) -> list[object]:
        notes = (f"{rng.choice('abcdef')}{rng.randrange(10**6)}" for _ in header[3:])
        return [number, f"Depot {rng.choice('ABCDEFG')}", rng.randrange(100), *notes]

    return [
        write_csv(folder / f"parcels_{n}.csv", header, map(row, range(rows))) for n in range(tables)
    ]


def growth(folder: Path) -> None:
    model = multitab.MultiTab.load()
    calls: dict[str, Callable[[list[Path]], object]] = {
        "open_tables": multitab.open_tables,
        "describe": multitab.describe,
        "SQL": lambda files: model.predict(_QUERY, files),
        "English": lambda files: model.predict(_QUESTION, files),
        "generate": lambda files: model.predict(_QUERY, files, "generate"),
        "match_rows": lambda files: multitab.match_rows(*files[:2]),
        "match_columns": lambda files: multitab.match_columns(*files[:2]),
    }
    for name, call in calls.items():
        call(parcels(folder))
        files = parcels(folder)
        small, ratios = seconds(lambda call=call, files=files: call(files)), []
        for side, size in {"rows": 5000, "columns": 100, "tables": 20}.items():
            files = parcels(folder, **{side: size})
            ratios.append(f"{side} {seconds(lambda c=call, f=files: c(f)) / small:.1f}x")
        show(f"tenfold, {name}", f"{small:.2f} s; {', '.join(ratios)}")
    database = multitab.open_tables(parcels(folder))
    asked = [(f"Which depots have a weight over {n}?", database) for n in range(200)]
    few, many = (seconds(lambda n=n: model.predict_many(asked[:n])) for n in (20, 200))
    show("tenfold, predict_many", f"{few:.2f} s; questions {many / few:.1f}x")
