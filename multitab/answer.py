"""What a prediction returns."""

from __future__ import annotations

import html
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from multitab.tables.table import SourceCell, Table, json_cell

if TYPE_CHECKING:
    import pandas as pd

    from multitab.chain.queries import Intermediate

Mode = Literal["execute", "generate"]


@dataclass(frozen=True)
class Answer:
    result: Table
    """The answer as plain Python values."""
    mode: Mode
    sql: str | None
    """The query that was given, or that the model wrote."""
    confidence: float
    """The estimated chance that the answer is right; 1 if no model took part."""
    verified: bool | None = None
    """In generate mode with SQL, whether SQLite gives the same rows. Otherwise None."""
    notes: list[str] = field(default_factory=list)
    alternatives: list[Answer] = field(default_factory=list, repr=False)
    """Other readings of an English question that give other rows, likeliest first."""
    evidence: list[SourceCell] = field(default_factory=list, repr=False)
    """In generate mode, the source cells behind the answer."""
    steps: list[Intermediate] = field(default_factory=list, repr=False)
    """In generate mode, each operator of the chain, with the table that the model made by it."""
    frame_types: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)
    """The declared types of the columns that came from frames, which `table` restores."""

    @cached_property
    def table(self) -> pd.DataFrame:
        from multitab.tables.conversion import to_frame

        return to_frame(self.result, self.frame_types)

    def to_dict(self) -> dict[str, Any]:
        """The answer as JSON's kinds of value."""
        return {
            "columns": list(self.result.columns),
            "rows": [[json_cell(cell) for cell in row] for row in self.result.rows],
            "sql": self.sql,
            "mode": self.mode,
            "confidence": round(self.confidence, 4),
            "verified": self.verified,
            "notes": self.notes,
            "alternatives": [
                {"sql": other.sql, "confidence": round(other.confidence, 4)}
                for other in self.alternatives
            ],
        }

    def _repr_html_(self) -> str:
        lines = [f"<code>{html.escape(self.sql)}</code>"] if self.sql else []
        lines += [f"Confidence {self.confidence:.0%}", *map(html.escape, self.notes)]
        return self.table.to_html(index=False, max_rows=40, na_rep="") + "<p>" + "<br>".join(lines)
