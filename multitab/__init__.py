"""Ask several tables a question, in SQL or English, and get a table back."""

from importlib import import_module
from typing import TYPE_CHECKING

from multitab.errors import MultiTabError

if TYPE_CHECKING:
    from multitab.answer import Answer
    from multitab.matching.matchers import link_table, match_columns, match_rows, match_values
    from multitab.predictor import MultiTab, predict
    from multitab.sql.execution import Limits
    from multitab.tables.description import describe
    from multitab.tables.sources import open_tables

__all__ = [
    "Answer",
    "Limits",
    "MultiTab",
    "MultiTabError",
    "describe",
    "link_table",
    "match_columns",
    "match_rows",
    "match_values",
    "open_tables",
    "predict",
]

_HOMES = {
    "answer": ("Answer",),
    "matching.matchers": ("link_table", "match_columns", "match_rows", "match_values"),
    "predictor": ("MultiTab", "predict"),
    "sql.execution": ("Limits",),
    "tables.description": ("describe",),
    "tables.sources": ("open_tables",),
}


def __getattr__(name: str) -> object:
    """Imports each name on first use, so that a command loads only what it needs."""
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"multitab.{module}"), name)
    raise AttributeError(f"module 'multitab' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
