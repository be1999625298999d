"""The command group. Each command imports the library only when it runs."""

from __future__ import annotations

import gc
import logging
import signal
import sys

import click

from multitab.cli.ask import ask
from multitab.cli.describe import describe
from multitab.cli.evaluate import evaluate
from multitab.cli.match import match
from multitab.cli.serve import serve
from multitab.cli.shell import shell
from multitab.cli.terminal import complain
from multitab.errors import MultiTabError


@click.group(
    commands=[ask, describe, evaluate, match, serve, shell],
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(package_name="multitab")
def commands() -> None:
    """Ask several tables a question, in SQL or English, and get a table back."""


def main() -> None:
    # Leaving by an exception lets temporary files be removed.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    # Importing torch makes millions of objects, which the usual threshold scans again and again.
    gc.set_threshold(100_000)
    progress = logging.getLogger("multitab")
    progress.addHandler(logging.StreamHandler())
    progress.setLevel(logging.INFO)
    progress.propagate = False
    try:
        commands()
    except MultiTabError as error:
        complain(error)
        sys.exit(1)
