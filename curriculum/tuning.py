"""`multitab-train tune`: teaching the model a user's own tables, for a given time."""

from __future__ import annotations

import random
import time
from collections.abc import Sequence
from datetime import timedelta
from pathlib import Path
from typing import Any

import click
from lightning import Trainer, seed_everything

from curriculum.data import StageData
from curriculum.lessons import Lesson
from curriculum.module import Stage
from curriculum.own_lessons import MadeUp, Pairs
from curriculum.running import ProgressBar, precision_for
from multitab.cli.options import reading_options
from multitab.errors import MultiTabError, SourceError
from multitab.prompt.encoding import Example
from multitab.sql.execution import check
from multitab.tables.database import Database
from multitab.tables.keys import with_inferred_keys
from multitab.tables.sources import open_tables
from multitab.tables.table import cell_text

_HELD_BACK, _FEWEST_TO_HOLD_BACK = 0.15, 10
_MADE_UP_SCORED = 100
_MANY_STEPS = 10**7


class TimedStage(Stage):
    """Its learning rate follows the clock, since the number of steps is not known."""

    seconds: float = 1
    _began: float | None = None

    def on_train_start(self) -> None:
        self._began = time.monotonic()

    def progress(self, step: int) -> float:
        return (time.monotonic() - self._began) / self.seconds if self._began else 0


def timed_trainer(stage: TimedStage, duration: timedelta) -> Trainer:
    stage.seconds = duration.total_seconds()
    return Trainer(
        devices=1,
        precision=precision_for("auto"),
        max_epochs=1,
        max_steps=_MANY_STEPS,
        max_time=duration,
        gradient_clip_val=1.0,
        limit_val_batches=0,
        callbacks=[ProgressBar(shows_total=False)],
        logger=False,
        enable_checkpointing=False,
        enable_model_summary=False,
    )


@click.command(context_settings={"show_default": True})
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@click.option("--out", required=True, type=click.Path(path_type=Path), help="A new model folder.")
@click.option(
    "--examples",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A table with the columns `question` and `sql`.",
)
@click.option(
    "--minutes", type=click.FloatRange(0, min_open=True), default=10.0, help="Training time."
)
@click.option("--model", default="shipped", help="The model to start from.")
@click.option("--seed", type=click.IntRange(0), default=0)
@reading_options
def tune(
    sources: tuple[str, ...],
    out: Path,
    examples: Path | None,
    minutes: float,
    model: str,
    seed: int,
    reading: dict[str, Any],
) -> None:
    """Teach the model to write SQL for your tables, and print its accuracy before and after."""
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise MultiTabError(f"{out} already exists. Choose another --out.")
    seed_everything(seed, verbose=False)
    database = with_inferred_keys(open_tables(sources, **reading))
    pairs = read_examples(examples, database) if examples else []
    random.Random(seed).shuffle(pairs)
    held = round(_HELD_BACK * len(pairs)) if len(pairs) >= _FEWEST_TO_HOLD_BACK else 0

    own, general = "made-up questions on your tables", "made-up questions on other tables"
    train: list[Lesson] = [
        MadeUp(path=own, database=database, weight=3),
        MadeUp(path=general, weight=1),
    ]
    scored: list[Lesson] = [MadeUp(path=own, database=database, size=_MADE_UP_SCORED)]
    if pairs:
        weight = min(len(pairs) / 10, 8)
        train.append(Pairs(path="your examples", examples=pairs[held:], varied=0.7, weight=weight))
    if held:
        scored.append(Pairs(path="your held-back examples", examples=pairs[:held]))
    data = StageData(train, test=scored, seed=seed)
    stage = TimedStage("sql", start_from=model, learning_rate=3e-4, warmup=0.05, dropout=0.1)
    trainer = timed_trainer(stage, timedelta(minutes=minutes))
    before = _accuracies(trainer, stage, data, scored)
    trainer.fit(stage, data)
    after = _accuracies(trainer, stage, data, scored)
    stage.student.export(out)
    click.echo("Execution accuracy on questions that were not trained on:")
    for lesson, (count, old), (_, new) in zip(scored, before, after, strict=True):
        click.echo(f"  {lesson.path} ({count:.0f}): {old:.1f}% before, {new:.1f}% after")
    click.echo(f"Use it with: multitab ask --model {out} QUERY SOURCE...")


def _accuracies(
    trainer: Trainer, stage: Stage, data: StageData, lessons: Sequence[Lesson]
) -> list[tuple[float, float]]:
    trainer.test(stage, data, verbose=False)
    logged = trainer.callback_metrics
    names = (f"test_{place + 1}" if place else "test" for place in range(len(lessons)))
    return [
        (
            float(logged.get(f"{name}/questions", 0)),
            float(logged.get(f"{name}/execution_accuracy", 0)),
        )
        for name in names
    ]


def read_examples(file: Path, database: Database) -> list[Example]:
    stored = open_tables(file)
    schema = stored.schema.tables[0]
    columns = [schema.find("question"), schema.find("sql") or schema.find("query")]
    if None in columns:
        raise SourceError(f"{file} needs the columns `question` and `sql`.")
    table = stored.narrowed([schema.with_columns(filter(None, columns))]).read(schema.name)
    examples = []
    for number, row in enumerate(table.rows, 1):
        question, sql = map(cell_text, row)
        try:
            check(database, sql)
        except MultiTabError as error:
            raise SourceError(f"{file}, example {number}: {error}") from error
        examples.append(Example(question, database, sql))
    return examples
