"""Times training, answering, synthesis, loading, key discovery and matching on this machine."""

import argparse
import os
import platform
import random
import re
import tempfile
from collections.abc import Iterable
from pathlib import Path

from speed_answering import answering, generating
from speed_growth import growth
from speed_training import training
from timing import MULTITAB, SHOP, SPIDER, command, process, seconds, show, write_csv

import multitab
from curriculum.synthesis.values import value_maker


def commands(_: Path) -> None:
    command("multitab --help", "--help", repeats=5)
    command("ask, SQL, small files", "ask", "SELECT count(*) FROM orders", SHOP, repeats=5)


def loading(folder: Path, sizes: Iterable[int] = (1_000_000,)) -> None:
    rng = random.Random(0)
    kinds = [("person", ()), ("city", ()), ("date", ()), ("real", (0, 900)), ("whole", (1, 12))]
    makers = [value_maker(kind, bounds, rng) for kind, bounds in kinds]
    pools = [[make() for _ in range(9973 + place)] for place, make in enumerate(makers)]
    header = ["reference", "customer", "city", "date", "amount", "quantity"]
    for size in sizes:
        rows = ([f"R-{n * 7919 % size}", *(p[n % len(p)] for p in pools)] for n in range(size))
        file = write_csv(folder / "sales.csv", header, rows)
        question = "What is the total amount for each city?"
        command(f"ask, English, {size:,} rows, first time", "ask", question, file)
        command(f"ask, SQL, {size:,} rows, again", "ask", "SELECT sum(amount) FROM sales", file)


def keys(folder: Path) -> None:
    rng, size = random.Random(0), 100_000
    nouns = (
        "ant bee cat dog eel fox gnu hen ibis jay koi lark mole newt owl pig quail ram seal toad"
    )
    names = nouns.split()
    for name, parent in zip(names, [None, *names], strict=False):
        rows = (
            (n, f"{name} {n}", rng.randrange(size), rng.randrange(90), rng.random())
            for n in range(size)
        )
        write_csv(folder / f"{name}.csv", ["id", "label", f"{parent}_id", "age", "mass"], rows)
    database, found = multitab.open_tables(folder), []
    taken = seconds(lambda: found.extend(multitab.describe(database)["foreign_keys"]))
    show("keys of 20 loaded tables of 100,000 rows", f"{taken:.2f} s, {len(found)} of 19 found")


def matching(folder: Path) -> None:
    rng = random.Random(0)
    makers = [value_maker(kind, (), rng) for kind in ("person", "title", "company", "code")]
    rows = [[make() for make in makers] for _ in range(25_000)]
    slips = ([str(cell).replace(rng.choice("aeiou"), "", 1) for cell in row] for row in rows[::-1])
    files = write_csv(folder / "a.csv", "abcd", rows), write_csv(folder / "b.csv", "wxyz", slips)
    command("match rows, 25,000 a side", "match", "rows", *files)


def synthesis(folder: Path) -> None:
    spider = ["--spider", SPIDER] if SPIDER.exists() else []
    for count in (13_264, 132_645):
        options = "--kind", "multi", "--count", count, "--out", folder / "made", *spider
        taken, megabytes = process(MULTITAB.with_name("multitab-synth"), *options)
        show(f"{count:,} checked multi-table examples", f"{taken:.0f} s, {megabytes:,.0f} MB")


PARTS = {
    part.__name__: part
    for part in (
        commands,
        loading,
        matching,
        keys,
        synthesis,
        answering,
        generating,
        training,
        growth,
    )
}


def processor() -> str:
    described = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", described.read_text()) if described.exists() else None
    return named[1] if named else platform.processor()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"Any of: {', '.join(PARTS)}. By default, all.")
    parser.add_argument("--ten-million", action="store_true", help="Also load ten million rows.")
    arguments = parser.parse_args()
    if arguments.ten_million:
        PARTS["loading"] = lambda folder: loading(folder, (1_000_000, 10_000_000))
    print(f"{processor()}, {os.cpu_count()} cores, {platform.platform()}")
    for name in arguments.parts or PARTS:
        with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as cache:
            os.environ["MULTITAB_CACHE"] = cache
            PARTS[name](Path(folder))


if __name__ == "__main__":
    main()
