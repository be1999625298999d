"""Training labels: which source cells an answer's cells come from."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlglot import exp

from multitab.errors import MultiTabError
from multitab.sql.execution import run
from multitab.sql.parsing import first_select, parse, resolve, sources
from multitab.tables.database import Database
from multitab.tables.schema import ColumnId, Schema, fold, quote
from multitab.tables.table import Cell, Table


class Place(NamedTuple):
    column: ColumnId
    row: int


@dataclass
class Trace:
    """An answer, with what is known of where its cells come from."""

    answer: Table
    origins: list[list[ColumnId]]
    """For each answer column, the stored columns that it may copy. Empty if it is computed."""
    has_lead: bool = False
    """Whether the first column is an extra one, which sets the order of the rows."""
    rows: list[set[tuple[str, int]]] = field(default_factory=list)
    """For each answer row, the (table, row) pairs that it is made from."""


def trace(answer: Table, sql: str | None, database: Database, shown: Schema) -> Trace:
    tree = parse(sql, database.schema) if sql else None
    items = first_select(tree).expressions if tree else []
    if not isinstance(tree, exp.Query) or any(item.is_star for item in items):
        origins = [_origins_by_header(name, answer, shown) for name in answer.columns]
    else:
        branches = [first_select(part) for part in _branches(tree)]
        origins = [
            [c for select in branches for c in _origin(select.expressions[i], database.schema)]
            for i in range(len(items))
        ]
    found = Trace(answer, origins)
    if isinstance(tree, exp.Select) and not tree.args.get("distinct") and any(origins):
        return _with_rows(found, tree, database, shown)
    return found


def _branches(tree: exp.Expr) -> Iterator[exp.Expr]:
    if isinstance(tree, exp.Union):
        yield from _branches(tree.this)
        yield tree.expression
    else:
        yield tree


def _origin(item: exp.Expr, schema: Schema) -> list[ColumnId]:
    item = item.unalias()
    item = item.this if isinstance(item, exp.Min | exp.Max) else item
    mention = resolve(item, schema) if isinstance(item, exp.Column) else None
    return [mention.column] if mention else []


def _origins_by_header(name: str, answer: Table, shown: Schema) -> list[ColumnId]:
    named = [column for column in shown.columns if fold(column.column) == fold(name)]
    is_text = any(isinstance(cell, str) for cell in answer.column(answer.columns.index(name)))
    return named or (shown.columns if is_text or name.lower().startswith(("min", "max")) else [])


def _lead(select: exp.Select, schema: Schema) -> exp.Column | None:
    """The column that is sorted or grouped by; failing that, the one that a join follows."""
    candidates = []
    if order := select.args.get("order"):
        candidates.append(order.expressions[0].this)
    if group := select.args.get("group"):
        candidates.append(group.expressions[0])
    elif any(item.find(exp.AggFunc) for item in select.expressions):
        return None
    for join in select.args.get("joins") or []:
        for column in join.find_all(exp.Column):
            origin = _origin(column, schema)
            if origin and schema[origin[0].table].primary_key != (origin[0].column,):
                candidates.append(column)
    return next((c for c in candidates if isinstance(c, exp.Column) and _origin(c, schema)), None)


def _with_rows(found: Trace, select: exp.Select, database: Database, shown: Schema) -> Trace:
    """Run the query again with its lead column and row ids, and keep them if nothing moved."""
    schema, answer = database.schema, found.answer
    tables = [s for s in sources(select) if isinstance(s, exp.Table) and schema.find(s.name)]
    lead = _lead(select, schema)
    origin = _origin(lead, schema) if lead else []
    extras = [exp.column("rowid", table.alias_or_name, quoted=False) for table in tables]
    leads = (
        [lead.copy()] if lead and origin != found.origins[0] and origin[0] in shown.columns else []
    )
    try:
        wider = run(database, select.select(*leads, *extras).sql("sqlite")).rows
        names = [schema[table.name].name for table in tables]
        ids = [run(database, f"SELECT rowid FROM {quote(n)} ORDER BY 1").column(0) for n in names]
    except MultiTabError:
        return found
    width = len(answer.columns)
    if [row[:width] for row in wider] != list(answer.rows):
        return found
    places = [{row_id: place for place, row_id in enumerate(listed)} for listed in ids]
    found.rows = [
        {
            (name, place.get(row_id, -1))
            for name, place, row_id in zip(names, places, row[width + len(leads) :], strict=True)
        }
        for row in wider
    ]
    if leads:
        rows = [(row[width], *row[:width]) for row in wider]
        return Trace(Table(("", *answer.columns), rows), [origin, *found.origins], True, found.rows)
    return found


def align(found: Trace, cells: Mapping[Place, Cell]) -> Iterator[tuple[Cell, list[Place]]]:
    """Each answer cell in reading order, with the places that it may come from, best first."""
    by_value: dict[tuple[ColumnId, Cell], list[Place]] = {}
    for place, cell in cells.items():
        by_value.setdefault((place.column, cell), []).append(place)
    used: set[Place] = set()
    for number, row in enumerate(found.answer.rows):
        options = [
            [place for column in origins for place in by_value.get((column, cell), ())]
            for origins, cell in zip(found.origins, row, strict=True)
        ]
        holders = [{(place.column.table, place.row) for place in places} for places in options]
        known = found.rows[number] if found.rows else set()
        for cell, places in zip(row, options, strict=True):
            fit = {
                place: (home in known, sum(home in rows for rows in holders))
                for place in places
                for home in [(place.column.table, place.row)]
            }
            best = max(fit.values(), default=None)
            ranked = sorted((place for place in fit if fit[place] == best), key=used.__contains__)
            used.update(ranked[:1])
            yield cell, ranked
