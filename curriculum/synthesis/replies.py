"""The right reply to a step, as SQLite gives it."""

from __future__ import annotations

from contextlib import closing

from multitab.prompt.step import Operator, Reply, Step
from multitab.tables.database import Database

_ROW_QUERIES: dict[Operator, str] = {
    "filter": "SELECT rowid - 1 FROM t {clause}",
    "member": "SELECT rowid - 1 FROM t WHERE a {clause} (SELECT k FROM u)",
    "distinct": "SELECT min(rowid) - 1 FROM t GROUP BY a ORDER BY 1",
    "sort": "SELECT rowid - 1 FROM t ORDER BY a {clause}, rowid LIMIT {limit}",
    "join": """
        WITH pairs AS (SELECT t.rowid AS own, u.rowid AS other FROM t JOIN u ON a = k),
        runs AS (SELECT min(own) OVER (PARTITION BY other) AS first, own, other FROM pairs)
        SELECT own - 1, first FROM runs UNION SELECT other - 1 + {size}, first FROM runs
        ORDER BY 2, 1""",
}


def right_reply(step: Step) -> Reply:
    with closing(Database.from_tables(step.tables).connection) as connection:
        if step.gives_number:
            return list(divmod(connection.execute(step.sql).fetchone()[0], 10))
        details = {"clause": step.clause, "limit": step.limit, "size": len(step.cells)}
        return [row[0] for row in connection.execute(_ROW_QUERIES[step.operator].format(**details))]
