"""`multitab ask`"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from multitab.cli import options, terminal

if TYPE_CHECKING:
    from multitab.answer import Mode
    from multitab.predictor import MultiTab


@click.command()
@click.argument("query")
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@options.mode_option
@options.format_option("csv", "markdown")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write a .csv, .tsv, .json, .md, .txt or .xlsx file.",
)
@click.option("--sql-only", is_flag=True, help="Print the SQL, and do not run it.")
@click.option("--steps", is_flag=True, help="In generate mode, also show each intermediate table.")
@options.model_options
@options.reading_options
def ask(
    query: str,
    sources: tuple[str, ...],
    mode: Mode,
    format_: str | None,
    output: Path | None,
    sql_only: bool,
    steps: bool,
    model: MultiTab,
    reading: dict[str, Any],
) -> None:
    """Answer a QUERY, in English or SQL, over files, folders, or - for standard input."""
    from multitab import export
    from multitab.cli import overlap
    from multitab.tables.sources import open_tables

    options.refuse_overwriting(output, sources)
    overlap.prepare(model, query, sources, reading)
    database = open_tables(sources, **reading)
    if sql_only:
        sql = model.write_sql(query, database)
        text = export.as_json({"sql": sql}) if format_ == "json" else f"{sql}\n"
        export.write_whole(output, text.encode()) if output else terminal.put(text)
        return
    answer = model.predict(query, database, mode)
    for operator, table in answer.steps[:-1] if steps else ():
        terminal.tell(f"{operator}\n{export.aligned(table)}")
    if output:
        export.write_whole(output, export.file_content(answer, output.suffix.lower(), format_))
        terminal.tell(f"Wrote {len(answer.result.rows):,} rows to {output}")
    else:
        terminal.put(export.TEXT_FORMATS[format_ or "table"](answer))
    if output or format_ != "json":
        terminal.explain(answer, query)
