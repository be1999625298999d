"""What a user should know about a query that the model wrote."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from rapidfuzz import fuzz, process
from sqlglot import exp

from multitab.errors import MultiTabError
from multitab.sql.execution import Limits, run
from multitab.sql.parsing import parse, resolve
from multitab.tables.database import Database
from multitab.tables.schema import quote
from multitab.tables.table import cell_text


def caveats(sql: str, database: Database, limits: Limits) -> list[str]:
    notes: list[str] = []
    with suppress(MultiTabError):
        tree = parse(sql, database.schema)
        notes.extend(_absent_values(tree, database, limits))
        notes.extend(_cut_tie(tree, database, limits))
    return notes


def _absent_values(tree: exp.Expr, database: Database, limits: Limits) -> Iterator[str]:
    for test in tree.find_all(exp.EQ, exp.NEQ):
        column, value = test.this, test.expression
        mention = resolve(column, database.schema) if isinstance(column, exp.Column) else None
        if not mention or not value.is_string:
            continue
        table, name = map(quote, mention.column)
        present = f"SELECT 1 FROM {table} WHERE {name} = {value.sql('sqlite')} LIMIT 1"
        if run(database, present, limits).rows:
            continue
        stored = database.connection.execute(f"SELECT {name} FROM {table}")
        near = process.extractOne(
            value.name,
            (cell_text(cell) for (cell,) in stored),
            scorer=fuzz.ratio,
            processor=str.casefold,
            score_cutoff=70,
        )
        suggestion = f" Did you mean {near[0]!r}?" if near else ""
        yield f"No row has {value.name!r} in {'.'.join(mention.column)}.{suggestion}"


def _cut_tie(tree: exp.Expr, database: Database, limits: Limits) -> Iterator[str]:
    order, limit = tree.args.get("order"), tree.args.get("limit")
    if not (isinstance(tree, exp.Select) and order and limit and limit.expression.is_int):
        return
    keys = [term.this.copy() for term in order.expressions]
    if any(isinstance(key, exp.Literal) for key in keys):
        return
    edge = tree.select(*keys).limit(2).offset(max(int(limit.expression.name) - 1, 0))
    rows = run(database, edge.sql("sqlite"), limits).rows
    if len(rows) == 2 and rows[0][-len(keys) :] == rows[1][-len(keys) :]:
        yield "Other rows tie with the last one shown, and LIMIT leaves them out."
