"""What a prediction returns."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from multitab.tables.table import Table

if TYPE_CHECKING:
    import pandas as pd

Mode = Literal["execute", "generate"]


@dataclass(frozen=True)
class Answer:
    result: Table = field(repr=False)
    """The answer as plain Python values."""
    mode: Mode
    sql: str | None
    """The query that was given, or that the model wrote."""
    confidence: float
    """The probability that the model gives this answer; 1 if no model took part."""
    verified: bool | None = None
    """In generate mode with SQL, whether SQLite gives the same rows. Otherwise None."""
    notes: list[str] = field(default_factory=list)

    @cached_property
    def table(self) -> pd.DataFrame:
        from multitab.tables.frames import to_frame

        return to_frame(self.result)
