"""`multitab shell`"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from multitab.cli import options, terminal
from multitab.cli.describe import as_text
from multitab.errors import MultiTabError

if TYPE_CHECKING:
    from multitab.answer import Answer, Mode
    from multitab.predictor import MultiTab
    from multitab.tables.schema import Schema

_COMMANDS = {
    ".tables": "show the tables and their keys",
    ".execute": "let SQLite compute answers",
    ".generate": "let the model write answers",
    ".save": "write the last answer to a file, as in .save answer.xlsx",
    ".help": "show this list",
    ".quit": "leave",
}
_ROWS_SHOWN = 50


@click.command()
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@options.mode_option
@options.model_options
@options.reading_options
def shell(sources: tuple[str, ...], mode: Mode, model: MultiTab, reading: dict[str, Any]) -> None:
    """Ask many questions, with the tables and the model kept loaded."""
    from pathlib import Path

    from multitab import export
    from multitab.tables.description import describe
    from multitab.tables.sources import open_tables

    database = open_tables(sources, **reading)
    terminal.tell(
        f"Tables: {database.schema.summary()}\nAsk in English or SQL. Type .help for more."
    )
    answer = None
    for line in filter(None, map(str.strip, _lines(database.schema))):
        try:
            match line.partition(" ")[::2]:
                case (".quit" | ".exit" | "quit" | "exit", ""):
                    return
                case (".tables", ""):
                    terminal.put(as_text(describe(database)))
                case (".execute" | ".generate", ""):
                    mode = "execute" if line == ".execute" else "generate"
                case (".save", name) if name and answer:
                    path = Path(name).expanduser()
                    options.refuse_overwriting(path, sources)
                    export.write_whole(path, export.file_content(answer, path.suffix.lower()))
                    terminal.tell(f"Wrote {path}")
                case (command, _) if command.startswith("."):
                    terminal.tell("\n".join(f"{name:<11}{use}" for name, use in _COMMANDS.items()))
                case _:
                    answer = model.predict(line, database, mode)
                    _show(answer, line)
        except MultiTabError as error:
            terminal.complain(error)
        except KeyboardInterrupt:
            terminal.tell("Stopped.")


def _show(answer: Answer, query: str) -> None:
    from multitab.export import aligned

    rows = answer.result.rows
    terminal.put(aligned(replace(answer.result, rows=rows[:_ROWS_SHOWN])))
    if len(rows) > _ROWS_SHOWN:
        terminal.tell(f"The first {_ROWS_SHOWN} of {len(rows):,} rows. .save FILE writes them all.")
    terminal.explain(answer, query)


def _lines(schema: Schema) -> Iterator[str]:
    if not sys.stdin.isatty():
        yield from sys.stdin
        return
    from platformdirs import user_state_path
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import WordCompleter
    from prompt_toolkit.history import FileHistory

    from multitab.export import printable
    from multitab.sql.assembly import identifier

    history = user_state_path("multitab", ensure_exists=True) / "history"
    history.touch(mode=0o600)
    names = {printable(identifier(name)) for column in schema.columns for name in column}
    completer = WordCompleter(
        [*sorted(names), *_COMMANDS], ignore_case=True, pattern=re.compile(r'^\w*["]|^\w*\.$|\w+')
    )
    session: PromptSession[str] = PromptSession(
        "multitab> ", history=FileHistory(history), completer=completer, complete_while_typing=False
    )
    while True:
        try:
            yield session.prompt()
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
