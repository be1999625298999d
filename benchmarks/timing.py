"""What the parts of the speed benchmark share."""

import csv
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path

HERE = Path(__file__).parent
SHOP = HERE.parent / "examples" / "shop"
SPIDER = HERE.parent / "data" / "spider"
MULTITAB = Path(sys.executable).with_name("multitab")


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def show(name: str, figure: str) -> None:
    print(f"{name:<58}{figure}", flush=True)


def process(*line: object, repeats: int = 1) -> tuple[float, float]:
    """The median seconds and the peak megabytes of a new process."""
    # A child's peak starts at its parent's size, so a small process is put between them.
    script = (
        "import resource, subprocess as s, sys, time; began = time.perf_counter();"
        "s.run(sys.argv[1:], check=True, stdout=s.DEVNULL, stderr=s.DEVNULL);"
        "print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    runs = [
        subprocess.check_output([sys.executable, "-c", script, *map(str, line)]).split()
        for _ in range(repeats)
    ]
    return statistics.median(float(run[0]) for run in runs), max(int(r[1]) for r in runs) / 1024


def command(name: str, *arguments: object, repeats: int = 1) -> None:
    taken, megabytes = process(MULTITAB, *arguments, repeats=repeats)
    show(name, f"{taken:.2f} s, {megabytes:,.0f} MB")


def write_csv(path: Path, header: Iterable[str], rows: Iterable[Iterable[object]]) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header])
        csv.writer(file).writerows(rows)
    return path
