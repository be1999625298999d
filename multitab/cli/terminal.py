"""Printing: data goes to standard output, and everything else to standard error."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from multitab.answer import Answer


def put(text: str) -> None:
    """As UTF-8, whatever the locale."""
    from multitab.export import printable

    click.echo(printable(text, keep="\t\n\r").encode(errors="replace"), nl=False)


def tell(text: str) -> None:
    from multitab.export import printable

    click.secho(printable(text, keep="\n"), err=True, dim=True)


def complain(error: Exception) -> None:
    from multitab.export import printable

    click.secho(f"Error: {printable(str(error))}", err=True, fg="red")


def explain(answer: Answer, query: str) -> None:
    """The SQL, the confidence and the notes."""
    lines = []
    if answer.sql and answer.sql != query:
        lines.append(f"SQL: {answer.sql}")
    if answer.sql != query or answer.mode == "generate":
        lines.append(f"Confidence: {answer.confidence:.0%}")
    if answer.verified:
        lines.append("SQLite gives the same answer.")
    lines += [f"Note: {note}" for note in answer.notes]
    lines += [
        f"Or ({a.confidence:.0%}): {a.sql}" for a in answer.alternatives if a.confidence >= 0.1
    ]
    if lines:
        tell("\n".join(lines))
