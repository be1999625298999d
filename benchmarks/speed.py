"""Times training, answering, synthesis, loading, key discovery and matching on this machine."""

import argparse
import csv
import os
import platform
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import multitab
from curriculum.synthesis.corpus import Recipe, examples
from curriculum.synthesis.values import value_maker

HERE = Path(__file__).parent
SHOP = HERE.parent / "examples" / "shop"
MULTITAB = Path(sys.executable).with_name("multitab")


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def show(name: str, figure: str) -> None:
    print(f"{name:<58}{figure}", flush=True)


def command(name: str, *arguments: object, repeats: int = 1) -> None:
    """The median time and the peak memory of a new process."""
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        line = [MULTITAB, *map(str, arguments)]
        process = subprocess.Popen(line, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"Failed: {line}")
        times.append(time.perf_counter() - began)
    show(name, f"{statistics.median(times):.2f} s, {usage.ru_maxrss / 1024:,.0f} MB")


def write_csv(path: Path, header: Iterable[str], rows: Iterable[Iterable[object]]) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header])
        csv.writer(file).writerows(rows)
    return path


def commands(_: Path) -> None:
    command("multitab --help", "--help", repeats=5)
    command("ask, SQL, small files", "ask", "SELECT count(*) FROM orders", SHOP, repeats=5)
    command("ask, English, new process", "ask", "Which city has most customers?", SHOP, repeats=3)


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


def synthesis(_: Path) -> None:
    for kind in ("single", "multi"):
        taken = seconds(lambda k=kind: list(examples(Recipe(k), [], 3000, "0", set())))
        show(f"checked {kind}-table examples, one core", f"{3000 / taken:,.0f} /s")


def answering(_: Path) -> None:
    from multitab.evaluation.benchmarks import read_questions

    asked = [(q.text, q.database) for q in read_questions(HERE / "everyday/questions.jsonl", "dev")]
    model = multitab.MultiTab.load()
    list(model.attempt_many(asked[:2]))
    times = [seconds(lambda pair=pair: list(model.attempt_many([pair]))) for pair in asked[::3]]
    show("one English question, warm, median", f"{1000 * statistics.median(times):.0f} ms")
    taken = seconds(lambda: list(model.attempt_many(asked)))
    show("English questions in one batch", f"{len(asked) / taken:.1f} /s")


def training(_: Path) -> None:
    """The paper's encoding, with BART's whole vocabulary, beside transformers' own forward pass."""
    import torch

    from curriculum.module import Stage
    from multitab.model.loading import has_bf16
    from multitab.prompt.encoding import Source

    rng, is_mixed = random.Random(0), has_bf16(torch.device("cpu"))
    tokens, labels = ([rng.choices(range(4, 50_000), k=n) for _ in range(16)] for n in (60, 30))
    sources, targets = [Source() for _ in tokens], [[[t] for t in row] for row in labels]
    for source, row in zip(sources, tokens, strict=True):
        source.add_each(row)

    def rate(stage: Stage, loss: Callable[[], torch.Tensor]) -> str:
        optimizer = torch.optim.AdamW(
            [p for p in stage.parameters() if p.requires_grad], fused=True
        )

        def step() -> None:
            with torch.autocast("cpu", enabled=is_mixed):
                value = loss()
            value.backward()
            optimizer.step()
            optimizer.zero_grad()

        return f"{16 / statistics.median([seconds(step) for _ in range(6)][1:]):.1f} /s"

    stage = Stage("paper")
    stock = rate(
        stage, lambda: stage.network.bart(torch.tensor(tokens), labels=torch.tensor(labels)).loss
    )
    if is_mixed:
        stage.prepare_for_bf16()
    show(
        "LoRA training, 60 + 30 tokens", rate(stage, lambda: stage.network(sources, targets).mean())
    )
    show("  stock transformers and peft, same batch", stock)


PARTS = {
    part.__name__: part
    for part in (commands, loading, matching, keys, synthesis, answering, training)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"Any of: {', '.join(PARTS)}. By default, all.")
    parser.add_argument("--ten-million", action="store_true", help="Also load ten million rows.")
    arguments = parser.parse_args()
    if arguments.ten_million:
        PARTS["loading"] = lambda folder: loading(folder, (1_000_000, 10_000_000))
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in arguments.parts or PARTS:
        with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as cache:
            os.environ["MULTITAB_CACHE"] = cache
            PARTS[name](Path(folder))


if __name__ == "__main__":
    main()
