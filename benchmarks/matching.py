"""Scores row and column matching on EmbDI's four pairs of tables, with headers hidden."""

import argparse
import random
import time
from pathlib import Path

import pandas as pd

import multitab

SETS = ("fodors_zagats", "dblp_acm", "amazon_google", "beer")
GIVEAWAYS = ["id", "class"]


def harmonic(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0


def row_scores(found: set[tuple], truth: set[tuple]) -> tuple[float, float]:
    """EmbDI's F, which ignores pairs with neither row in the ground truth; and ordinary F1."""
    lefts, rights = map(set, zip(*truth, strict=True))
    judged = sum(left in lefts or right in rights for left, right in found)
    right = len(found & truth)
    return harmonic(right / max(judged, 1), right / len(lefts)), 2 * right / (
        len(found) + len(truth)
    )


def disguised(file: Path) -> tuple[pd.DataFrame, dict[str, str]]:
    """The table with its columns shuffled and renamed, and the real name behind each new one."""
    frame = multitab.predict(f"SELECT * FROM {file.stem}", file).table
    names = [name for name in frame.columns if name not in GIVEAWAYS]
    random.Random(file.stem).shuffle(names)
    hidden = {file.stem * (place + 1): name for place, name in enumerate(names)}
    return frame[names].set_axis(list(hidden), axis=1), hidden


def pairs(file: Path) -> set[tuple]:
    return set(pd.read_csv(file).itertuples(index=False, name=None))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--method", default="combined")
    arguments = parser.parse_args()
    print(f"{'':15}{'EmbDI F':>9}{'F1':>7}{'seconds':>9}{'columns F1':>12}")
    for name in SETS:
        folder = arguments.folder / name
        (left, lefts), (right, rights) = disguised(folder / "a.csv"), disguised(folder / "b.csv")
        began = time.perf_counter()
        rows = multitab.match_rows(left, right, method=arguments.method)
        seconds = time.perf_counter() - began
        lenient, strict = row_scores({match[:2] for match in rows}, pairs(folder / "matches.csv"))
        columns = multitab.match_columns(left, right, method=arguments.method)
        found = {(lefts[a], rights[b]) for a, b, _ in columns}
        truth = {pair for pair in pairs(folder / "column_matches.csv") if pair[0] not in GIVEAWAYS}
        print(
            f"{name:15}{lenient:9.3f}{strict:7.3f}{seconds:9.1f}{row_scores(found, truth)[1]:12.2f}"
        )


if __name__ == "__main__":
    main()
