"""The model's table beside SQLite's, with their differences and the model's evidence."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from operator import eq

from multitab.predictor import MultiTab
from multitab.sql.comparison import is_ordered, rounded
from multitab.sql.parsing import parse
from multitab.tables.database import Database
from multitab.tables.table import Row, Table, json_cell
from multitab.web.messages import Comparison, Marked

_MAX_ROWS = 1000


def compare(model: MultiTab, query: str, database: Database) -> Comparison:
    sql = model.write_sql(query, database)
    generated, executed = model.predict(sql, database, "generate"), model.predict(sql, database)
    ours, theirs, ordered = (
        generated.result,
        executed.result,
        is_ordered(parse(sql, database.schema)),
    )
    evidence = []
    for name in dict.fromkeys(cell.table for cell in generated.evidence):
        table = database.read(name)
        cells = [
            (c.row, table.columns.index(c.column)) for c in generated.evidence if c.table == name
        ]
        evidence.append(_marked(name, table, cells))
    return Comparison(
        generated=_marked("The model's table", ours, list(differing(ours, theirs, ordered))),
        executed=_marked("SQLite's table", theirs, list(differing(theirs, ours, ordered))),
        verified=bool(generated.verified),
        evidence=evidence,
    )


def differing(table: Table, other: Table, ordered: bool) -> Iterator[tuple[int, int]]:
    """The cells in which each row differs from its counterpart in the other table."""
    rows, others = (
        [tuple(map(rounded, row)) for row in t.rows[:_MAX_ROWS]] for t in (table, other)
    )
    shared = Counter() if ordered else Counter(rows) & Counter(others)
    spare = list((Counter(others) - shared).elements())
    for number, row in enumerate(rows):
        if shared[row]:
            shared[row] -= 1
            continue
        near = others[number : number + 1] if ordered else spare
        twin: Row = max(near, key=lambda twin: sum(map(eq, row, twin)), default=())
        yield from ((number, i) for i in range(len(row)) if row[i : i + 1] != twin[i : i + 1])


def _marked(name: str, table: Table, cells: list[tuple[int, int]]) -> Marked:
    rows = [list(map(json_cell, row)) for row in table.rows[:_MAX_ROWS]]
    if len(rows) < len(table.rows):
        name += f" (the first {len(rows):,} of {len(table.rows):,} rows)"
    return Marked(name=name, columns=list(table.columns), rows=rows, marked=cells)
