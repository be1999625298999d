"""`multitab-synth`: writes a `datasets` folder of examples and prints its operator mix."""

from __future__ import annotations

import multiprocessing
import os
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import chain
from pathlib import Path
from typing import get_args

import click

from curriculum.synthesis.corpus import Kind, Recipe
from curriculum.synthesis.records import Record
from curriculum.synthesis.shards import Corpus, Origins
from multitab.errors import MultiTabError

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_EXAMPLES_PER_WORKER = 2000
_SHARE = click.FloatRange(0, 1)


@click.command(context_settings={"show_default": True})
@click.argument("databases", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--out", required=True, type=click.Path(path_type=Path), help="Folder to write.")
@click.option("--kind", type=click.Choice(get_args(Kind)), default="single", help="Kind of query.")
@click.option("--count", type=click.IntRange(1), default=10_000, help="Training examples.")
@click.option("--validation", type=click.IntRange(1), default=256, help="Validation examples.")
@click.option("--seed", default=0, help="The same seed and inputs give the same examples.")
@click.option("--spider", type=_FOLDER, help="Also draw from Spider's train databases.")
@click.option("--wikitables", type=_FOLDER, help="Also draw from WikiTableQuestions' train tables.")
@click.option("--max-rows", type=click.IntRange(3), default=Recipe.max_rows, help="Rows per table.")
@click.option("--max-empty", type=_SHARE, default=Recipe.max_empty, help="Share of empty answers.")
@click.option(
    "--generated-share",
    type=_SHARE,
    default=Recipe.generated_share,
    help="Share of generated databases, when others are given.",
)
@click.option("--workers", type=click.IntRange(1), help="Processes.  [default: one for each core]")
def main(
    databases: Sequence[Path],
    out: Path,
    kind: Kind,
    count: int,
    validation: int,
    seed: int,
    spider: Path | None,
    wikitables: Path | None,
    max_rows: int,
    max_empty: float,
    generated_share: float,
    workers: int | None,
) -> None:
    """Make queries over generated databases and any DATABASES, with SQLite's answers."""
    if out.exists() and not _is_replaceable(out):
        raise click.ClickException(f"{out} holds something else. Choose another --out.")
    recipe = Recipe(kind, max_rows, max_empty, generated_share)
    origins = Origins(tuple(databases), spider, wikitables if kind == "single" else None)
    workers = min(workers or os.cpu_count() or 1, count // _EXAMPLES_PER_WORKER + 1)
    try:
        with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:
            corpus = Corpus(recipe, origins, pool, workers)
            sizes = {"validation": validation, "train": count}
            splits = {name: corpus.split(name, size, seed) for name, size in sizes.items()}
            mix = write_dataset(splits, out)["train"]
    except MultiTabError as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"{count:,} training and {validation:,} validation examples in {out}")
    for operator, uses in mix.most_common():
        click.echo(f"{operator:<22}{uses:>9,}{uses / count:>8.1%}")


def _is_replaceable(out: Path) -> bool:
    if not out.is_dir():
        return False
    info = out / "train" / "dataset_info.json"
    return not any(out.iterdir()) or (info.exists() and b'"format_version"' in info.read_bytes())


def write_dataset(splits: dict[str, Iterator[Record]], out: Path) -> dict[str, Counter[str]]:
    """Stream the splits to a folder, which appears whole or not at all. Counts their operators."""
    import datasets
    from datasets.arrow_writer import ArrowWriter

    datasets.disable_progress_bars()
    out.parent.mkdir(parents=True, exist_ok=True)
    mixes: dict[str, Counter[str]] = {name: Counter() for name in splits}
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=".synth-") as scratch:
        # Saving a whole set would map all of it into memory. So each split is saved with its first
        # record alone, and then its one data file is written over.
        firsts = {name: next(records) for name, records in splits.items()}
        heads = {name: datasets.Dataset.from_list([first]) for name, first in firsts.items()}
        datasets.DatasetDict(heads).save_to_disk(f"{scratch}/folder")
        for name, records in splits.items():
            (file,) = Path(scratch, "folder", name).glob("*.arrow")
            with ArrowWriter(
                features=heads[name].features, path=str(file), writer_batch_size=1000
            ) as writer:
                for record in chain([firsts[name]], records):
                    mixes[name].update(record["operators"])
                    writer.write(record)
                writer.finalize()
        shutil.rmtree(out, ignore_errors=True)
        Path(scratch, "folder").rename(out)
    return mixes
