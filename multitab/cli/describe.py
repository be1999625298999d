"""`multitab describe`"""

from __future__ import annotations

from typing import Any

import click

from multitab.cli import options, terminal


@click.command()
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@options.format_option()
@options.reading_options
def describe(sources: tuple[str, ...], format_: str | None, reading: dict[str, Any]) -> None:
    """Show the tables, their types and keys, and how each file was read."""
    from multitab.export import as_json
    from multitab.tables import description
    from multitab.tables.sources import open_tables

    found = description.describe(open_tables(sources, **reading))
    terminal.put(as_json(found) if format_ == "json" else as_text(found))


def as_text(found: dict[str, Any]) -> str:
    from multitab.export import aligned, printable
    from multitab.tables.table import Table

    keys = {
        (key["table"], key["column"]): (
            f"refers to {key['parent_table']}.{key['parent_column']} ({key['evidence']})"
        )
        for key in found["foreign_keys"]
    }
    parts = []
    for table in found["tables"]:
        rows = []
        for column in table["columns"]:
            name = column["name"]
            roles = [
                "primary key" * (name in table["primary_key"]),
                keys.get((table["name"], name)),
            ]
            rows.append((name, column["type"], "; ".join(filter(None, roles))))
        origin = ", ".join([table["source"], *table["read_as"]])
        lines = [f"{table['name']}: {table['rows']:,} rows ({origin})", *table["notes"]]
        heading = "".join(f"{printable(line)}\n" for line in lines)
        parts.append(heading + aligned(Table(("column", "type", "key"), rows)))
    return "\n".join(parts)
