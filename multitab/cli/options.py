"""Options that several commands share. Each group reaches a command as one argument."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from multitab.errors import MultiTabError

if TYPE_CHECKING:
    from multitab.predictor import MultiTab

Command = Callable[..., None]

mode_option = click.option(
    "--mode",
    type=click.Choice(["execute", "generate"]),
    default="execute",
    help="execute: SQLite runs the SQL. generate: the model writes the table itself.",
)


def format_option(*formats: str) -> Callable[[Command], Command]:
    choices = click.Choice(["table", "json", *formats])
    return click.option("--format", "format_", type=choices, help="How to print.  [default: table]")


def _grouped(
    argument: str, build: Callable[..., object], **options: tuple[str, dict[str, Any]]
) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        @wraps(command)
        def wrapper(**given: Any) -> None:
            values = {name: given.pop(name) for name in options}
            chosen = {name: value for name, value in values.items() if value not in (None, ())}
            command(**given, **{argument: build(**chosen)})

        decorated: Command = wrapper
        for name, (flag, settings) in reversed(options.items()):
            decorated = click.option(flag, name, **settings)(decorated)
        return decorated

    return decorate


def _reading(**options: Any) -> dict[str, Any]:
    if options.get("delimiter") in ("tab", "\\t"):
        options["delimiter"] = "\t"
    return options


reading_options = _grouped(
    "reading",
    _reading,
    dates=("--dates", {"type": click.Choice(["dmy", "mdy"]), "help": "How to read 03/04/2026."}),
    decimal=("--decimal", {"type": click.Choice([".", ","]), "help": "The decimal mark."}),
    delimiter=("--delimiter", {"help": "The character between cells, or `tab`."}),
    encoding=("--encoding", {"help": "The encoding of text files, such as cp1250."}),
    header_row=(
        "--header-row",
        {"type": click.IntRange(0), "help": "The header's row; 0 if none."},
    ),
    missing=("--missing", {"multiple": True, "help": "A cell text that means no value."}),
    text=("--text", {"multiple": True, "metavar": "COLUMN", "help": "Keep a column as text."}),
    keys=("--key", {"multiple": True, "help": "A foreign key, as orders.buyer=customers.id."}),
)


def _model(model: str | None = None, one_pass: bool = False, **limits: Any) -> MultiTab:
    from multitab.predictor import MultiTab
    from multitab.sql.execution import Limits

    return MultiTab.load(model, one_pass=one_pass, limits=Limits(**limits))


_POSITIVE = click.FloatRange(0, min_open=True)
model_options = _grouped(
    "model",
    _model,
    model=("--model", {"metavar": "DIR", "help": "A model folder or hub name."}),
    one_pass=(
        "--one-pass",
        {"is_flag": True, "help": "Generate a table in one pass, with no SQL or steps."},
    ),
    seconds=("--max-seconds", {"type": _POSITIVE, "help": "Limit on a query's time."}),
    result_megabytes=("--max-result-mb", {"type": _POSITIVE, "help": "Limit on a result's size."}),
    cell_megabytes=("--max-cell-mb", {"type": _POSITIVE, "help": "Limit on one value's size."}),
    query_characters=("--max-query-length", {"type": click.IntRange(1), "help": "In characters."}),
    nesting=("--max-nesting", {"type": click.IntRange(1), "help": "Limit on a query's depth."}),
)


def refuse_overwriting(output: Path | None, sources: Sequence[str]) -> None:
    """Sources never change, so an output may not replace one."""
    if output and output.is_file() and any(map(output.samefile, source_files(sources))):
        raise MultiTabError(f"{output} is one of the sources. Choose another --output.")


def source_files(sources: Sequence[str]) -> list[Path]:
    from multitab.tables.reading.files import table_files

    paths = [path for path in map(Path, sources) if path.exists()]
    return [file for path in paths for file in (table_files(path) if path.is_dir() else [path])]
