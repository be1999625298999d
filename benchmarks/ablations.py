"""Trains BART from scratch for equal times, with and without each addition and stage."""

import argparse
import tempfile
from datetime import timedelta
from pathlib import Path

from lightning import seed_everything

from curriculum.data import StageData
from curriculum.lessons import Lesson, Questions, Synthetic
from curriculum.running import quieten
from curriculum.tuning import TimedStage, timed_trainer

SINGLE, MULTI = "runs/laptop/data/single", "runs/laptop/data/multi"
STAGES: dict[int, list[Lesson]] = {
    1: [Synthetic(path=SINGLE)],
    2: [
        Synthetic(path=MULTI, weight=5),
        Synthetic(path=SINGLE, weight=2),
        Questions(path="data/spider", ask_in="sql", max_rows=24, weight=3),
    ],
}
SCORED: list[Lesson] = [
    Synthetic(path=SINGLE, split="validation"),
    Questions(path="data/spider", ask_in="sql", held_out=True, max_rows=12),
]
TRIALS = {
    "all additions": ("cells", [], [1]),
    "no features": ("cells", ["features"], [1]),
    "no links": ("cells", ["links"], [1]),
    "the paper's model": ("paper", [], [1]),
    "stage 2 alone": ("cells", [], [2]),
    "stage 1, then 2": ("cells", [], [1, 2]),
}


def trial(encoding: str, without: list, stages: list[int], minutes: float, folder: Path) -> list:
    seed_everything(0, verbose=False)
    for place, number in enumerate(stages):
        start = str(folder) if place else None
        stage = TimedStage(encoding, start_from=start, warmup=0.1, without=without)
        lengths = (300, 80) if encoding == "cells" else (500, 150)
        data = StageData(STAGES[number], SCORED, None, 8, 128, *lengths)
        trainer = timed_trainer(stage, timedelta(minutes=minutes / len(stages)))
        trainer.fit(stage, data)
        stage.student.export(folder)
    trainer.limit_val_batches = 1.0
    trainer.validate(stage, data, verbose=False)
    names = (
        f"{split}/{m}" for split in ("validation", "validation_2") for m in ("table_em", "cell_f1")
    )
    return [round(float(trainer.callback_metrics[name]), 1) for name in names]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="*", default=TRIALS)
    parser.add_argument("--minutes", type=float, default=3)
    arguments = parser.parse_args()
    quieten()
    print("Table EM and cell F1: on synthetic single-table SQL, then on held-out Spider SQL")
    for name in arguments.trials:
        with tempfile.TemporaryDirectory() as folder:
            scores = trial(*TRIALS[name], arguments.minutes, Path(folder, "model"))
        print(f"\n{name}: {scores}", flush=True)


if __name__ == "__main__":
    main()
