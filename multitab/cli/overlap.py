"""Reading large files on one core while the model loads on another."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing import Process
from pathlib import Path
from typing import Any

from multitab.cli.options import source_files
from multitab.errors import MultiTabError
from multitab.predictor import MultiTab
from multitab.tables.cache import cache_folder, is_worth_caching
from multitab.tables.reading.files import is_sqlite
from multitab.tables.sources import open_tables


def prepare(model: MultiTab, query: str, sources: Sequence[str], reading: dict[str, Any]) -> None:
    """Fills the cache and loads the model. Any refusal is left for the answer to report."""
    if re.match(r"(?i)\s*(select|with|values|[^\w\s])", query):
        return  # It may be SQL, which needs no model.
    with suppress(MultiTabError, OSError):
        files = source_files(sources)
        large = [file for file in files if is_worth_caching(file) and not is_sqlite(file)]
        if large and cache_folder():
            reader = Process(target=_fill_cache, args=(large, reading), daemon=True)
            reader.start()
            model.warm_up()
            reader.join()


def _fill_cache(files: list[Path], reading: dict[str, Any]) -> None:
    with suppress(MultiTabError, KeyboardInterrupt):
        open_tables(files, **{**reading, "keys": ()})
