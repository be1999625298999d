"""Draws the `table` adapter's learning curves from the logs of `make curriculum`."""

import argparse
from pathlib import Path
from typing import get_args

import matplotlib.pyplot as plt
import pandas as pd

from multitab.prompt.step import Operator

STAGES = {
    "stage1": "single-table SQL",
    "stage2": "multi-table SQL",
    "finetune-table": "English",
    "finetune": "steps",
}


def logged(run: Path) -> pd.DataFrame:
    logs = pd.concat(map(pd.read_csv, sorted(run.glob("lightning_logs/*/metrics.csv"))))
    return logs.groupby("step").last()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", type=Path)
    parser.add_argument("picture", type=Path)
    arguments = parser.parse_args()
    figure, (losses, steps) = plt.subplots(1, 2, figsize=(10, 3.6), layout="constrained")
    done = 0
    for stage, title in STAGES.items():
        log = logged(arguments.runs / stage)
        loss = log["train/loss"].dropna().rolling(10, min_periods=1).mean()
        losses.plot(loss.index + done, loss, label=title)
        done += log.index.max()
    losses.set(xlabel="batches", ylabel="training loss (moving mean)", yscale="log")
    for operator in get_args(Operator):
        steps.plot(log[f"validation/{operator}_steps"].dropna(), marker="o", label=operator)
    steps.set(xlabel="batches of the last stage", ylabel="held-out steps exactly right (%)")
    for axes in (losses, steps):
        axes.legend(frameon=False)
    figure.savefig(arguments.picture, dpi=90)


if __name__ == "__main__":
    main()
