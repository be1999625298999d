"""`multitab match`"""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from multitab.cli import options, terminal


@click.command()
@click.argument("kind", type=click.Choice(["rows", "columns", "values"]))
@click.argument("left", metavar="A")
@click.argument("right", metavar="B")
@options.format_option("csv")
@click.option("--min-score", type=click.FloatRange(0, 1), help="Leave out weaker matches.")
@click.option(
    "--method",
    type=click.Choice(["combined", "embdi"]),
    default="combined",
    help="embdi: the embeddings alone, as in the paper.",
)
@click.option(
    "--seed", type=click.IntRange(0, 2**32 - 1), default=0, help="Fixes the random walks."
)
@click.option(
    "--link-table",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Save row matches as a CSV file, which `ask` can join through.",
)
@options.reading_options
def match(
    kind: str,
    left: str,
    right: str,
    format_: str | None,
    link_table: Path | None,
    reading: dict[str, Any],
    **settings: Any,
) -> None:
    """Find the rows, columns or values of tables A and B that mean the same."""
    from multitab import export
    from multitab.matching import matchers
    from multitab.tables.sources import open_tables
    from multitab.tables.table import Table, json_cell

    if link_table and kind != "rows":
        raise click.UsageError("--link-table goes with `match rows`.")
    options.refuse_overwriting(link_table, [left, right])
    sides = open_tables(left, **reading), open_tables(right, **reading)
    given = {name: value for name, value in settings.items() if value is not None}
    matches = getattr(matchers, f"match_{kind}")(*sides, **given)
    if link_table:
        export.write_whole(link_table, export.delimited(matchers.links(*sides, matches)).encode())
        terminal.tell(f"Wrote {len(matches):,} links to {link_table}")
    table = Table(matchers.Match._fields, matches)
    if format_ == "json":
        records = [dict(zip(table.columns, map(json_cell, row), strict=True)) for row in matches]
        terminal.put(export.as_json(records))
    else:
        terminal.put(export.delimited(table) if format_ == "csv" else export.aligned(table))
