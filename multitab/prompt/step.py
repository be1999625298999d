"""One operator over a few cells: what the model is asked at each link of a chain."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from multitab.tables.table import Cell, Table

MAX_ROWS = 48
"""A longer column is given to the model in chunks."""

Cells = tuple[Cell, ...]
Operator = Literal["filter", "member", "distinct", "sort", "join", "count", "add"]
Reply = list[int]
"""A number's tens and units; or rows, where those of `u` are numbered after those of `t`.

A join gives, for each shared value, its rows in `t` and then its rows in `u`.
"""

_QUERIES: dict[Operator, str] = {
    "filter": "SELECT a FROM t {}",
    "member": "SELECT a FROM t WHERE a {} (SELECT k FROM u)",
    "distinct": "SELECT DISTINCT a FROM t",
    "sort": "SELECT a FROM t ORDER BY a {}",
    "join": "SELECT a, k FROM t JOIN u ON a = k",
    "count": "SELECT count(*) FROM t",
    "add": "SELECT sum(a) FROM t",
}


@dataclass(frozen=True)
class Step:
    operator: Operator
    cells: Cells
    """The column `a` of the table `t`."""
    clause: str = ""
    """A filter's WHERE clause, `IN` or `NOT IN`, or a sort's `DESC`."""
    others: Cells = ()
    """The column `k` of the table `u`."""
    limit: int = MAX_ROWS
    """How many rows of a sort are wanted."""

    @property
    def sql(self) -> str:
        return _QUERIES[self.operator].format(self.clause).strip()

    @property
    def gives_number(self) -> bool:
        return self.operator in ("count", "add")

    @property
    def tables(self) -> dict[str, Table]:
        tables = {"t": Table(("a",), [(cell,) for cell in self.cells])}
        if self.operator in ("member", "join"):
            tables["u"] = Table(("k",), [(cell,) for cell in self.others])
        return tables
