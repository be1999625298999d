"""`multitab evaluate`"""

from __future__ import annotations

from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import click

from multitab.cli import options, terminal
from multitab.errors import MultiTabError, SourceError

if TYPE_CHECKING:
    from multitab.answer import Mode
    from multitab.predictor import MultiTab


@click.command()
@click.argument("benchmark", metavar="DIR")
@click.option("--split", default="dev", help="The split to score.")
@options.mode_option
@click.option(
    "--tables",
    type=click.Choice(["gold", "all"]),
    default="gold",
    help="gold: only the tables that the gold query reads. all: the whole database.",
)
@click.option(
    "--query",
    type=click.Choice(["english", "sql"]),
    default="english",
    help="Give the model the question, or the gold SQL.",
)
@click.option(
    "--predictions",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Score this file of queries or tables, one a line, and run no model.",
)
@click.option("--limit", type=click.IntRange(1), help="Score only the first questions.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="Folder for the report and predictions.  [default: a new one in runs/evaluation]",
)
@options.format_option()
@options.model_options
def evaluate(
    benchmark: str,
    split: str,
    mode: Mode,
    tables: str,
    query: str,
    predictions: Path | None,
    limit: int | None,
    out: Path | None,
    format_: str | None,
    model: MultiTab,
) -> None:
    """Score a benchmark: Spider's layout, one of the paper's data sets, or a JSONL file."""
    from rich.console import Console
    from rich.progress import track

    from multitab.evaluation import cases
    from multitab.evaluation.benchmarks import read_questions
    from multitab.evaluation.report import Report
    from multitab.export import as_json

    questions = read_questions(benchmark, split)[:limit]
    scored = list(cases.scorable(questions))
    if not scored:
        raise SourceError(f"None of the questions in {benchmark} can be scored.")
    settings: dict[str, object] = {"benchmark": benchmark, "split": split}
    out = _made(out, f"{Path(benchmark).stem}-{Path(split).stem}")
    if predictions:
        settings["predictions"] = str(predictions)
        made = cases.read_predictions(predictions, scored, len(questions))
    else:
        settings |= {"mode": mode, "query": query, "tables": tables, "model": model.name}
        if mode == "generate":
            settings["one_pass"] = model.one_pass
        stream = cases.predict(
            model, scored, mode, gold_tables=tables == "gold", in_sql=query == "sql"
        )
        made = list(track(stream, "Answering", len(scored), console=Console(stderr=True)))
    report = Report(scored, made, len(questions), settings)
    report.save(out)
    terminal.put(as_json(report.to_dict()) if format_ == "json" else report.to_text())
    terminal.tell(f"Saved the report and predictions in {out}")


def _made(folder: Path | None, name: str) -> Path:
    """The folder, made before any work is done. The default never replaces an earlier run."""
    numbered = (Path("runs", "evaluation", f"{name}-{number}") for number in count(1))
    folder = folder or next(path for path in numbered if not path.exists())
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MultiTabError(f"Cannot make {folder}: {error.strerror}. Pass --out.") from error
    return folder
