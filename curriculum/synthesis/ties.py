"""Finding answers that depend on how a tie is broken."""

from __future__ import annotations

from sqlglot import exp

from multitab.sql.execution import Limits, run
from multitab.sql.parsing import first_select
from multitab.tables.database import Database
from multitab.tables.table import Table

LIMITS = Limits(seconds=10, result_megabytes=10)


def depends_on_ties(tree: exp.Expr, answer: Table, database: Database) -> bool:
    """Whether the answer changes when each ORDER BY's ties are broken one way, then the other."""
    if not tree.find(exp.Order):
        return False
    for descending in (False, True):
        settled = tree.copy()
        for order in list(settled.find_all(exp.Order)):
            if isinstance(query := order.parent, exp.Query):
                width = len(answer.columns if query is settled else first_select(query).expressions)
                for place in range(1, width + 1):
                    order.append("expressions", sort_term(exp.Literal.number(place), descending))
        if run(database, settled.sql("sqlite", copy=False), LIMITS).rows != answer.rows:
            return True
    return False


def sort_term(key: exp.Expr, descending: bool) -> exp.Ordered:
    """With NULLs where SQLite puts them, so that sqlglot writes no NULLS FIRST or LAST."""
    return exp.Ordered(this=key, desc=descending or None, nulls_first=not descending)
