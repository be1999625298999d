"""Splitting a query into its clauses, in the order in which they apply."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sqlglot import exp

from multitab.chain import operators
from multitab.chain.asking import Asker
from multitab.chain.expressions import Expressions, OuterColumnError, Scope, UnplannableError
from multitab.chain.joining import Input, Joiner, conjuncts
from multitab.chain.relation import Name, Record, Relation, as_one_cell
from multitab.errors import LimitError
from multitab.prompt.selection import named_tables
from multitab.sql.headers import select_items
from multitab.sql.parsing import first_select, parse, sources
from multitab.sql.pieces import placed_pieces
from multitab.sql.writing import write_sql
from multitab.tables.database import Database
from multitab.tables.table import Cell, SourceCell, Table

MAX_TABLE_ROWS = 10_000
_PLANNED_PARTS = {
    *("expressions", "from_", "joins", "where", "group", "having", "order", "limit", "offset"),
    *("distinct", "this", "expression", "alias", "on", "side", "kind", "desc", "nulls_first"),
}
_CLAUSES = (exp.Query, exp.Join, exp.Table, exp.Group, exp.Ordered)


class Intermediate(NamedTuple):
    operator: str
    """Such as `WHERE age > 30`."""
    table: Table


class Chained(NamedTuple):
    table: Table
    steps: list[Intermediate]
    evidence: list[SourceCell]


def run_chain(sql: str, database: Database, ask: Asker) -> Chained:
    """Raises UnplannableError if some part of the query has no step."""
    tree = parse(sql, database.schema)
    for node in tree.find_all(*_CLAUSES):
        if not _PLANNED_PARTS.issuperset(part for part, value in node.args.items() if value):
            raise UnplannableError(node)
    chain = _Chain(database.narrowed(named_tables(tree, database.schema)), ask)
    try:
        answer = chain.query(tree, [])
    except OuterColumnError:
        raise UnplannableError(tree) from None
    table = answer.table()
    if not any(item.is_star for item in first_select(tree).expressions):
        items = select_items(sql, placed_pieces(sql, database.schema))
        table = Table(tuple(item.header for item in items) or table.columns, table.rows)
    origins = dict.fromkeys(origin for record in answer.records for origin in record.origins)
    shown = chain.database.schema
    evidence = [SourceCell(name, row, c) for name, row in origins for c in shown[name].columns]
    return Chained(table, chain.steps, evidence)


class _Chain:
    def __init__(self, database: Database, ask: Asker) -> None:
        self.database, self._ask = database, ask
        self.steps: list[Intermediate] = []
        self._stored: dict[str, list[Record]] = {}
        for table in database.schema.tables:
            rows = database.read(table.name, MAX_TABLE_ROWS + 1).rows
            if len(rows) > MAX_TABLE_ROWS:
                raise LimitError(
                    f"Generate mode reads tables of at most {MAX_TABLE_ROWS:,} rows, and "
                    f"{table.name!r} has more. Use execute mode, which has no such limit."
                )
            self._stored[table.name] = [Record(r, ((table.name, n),)) for n, r in enumerate(rows)]

    def query(self, node: exp.Expr, outer: Scope) -> Relation:
        while isinstance(node, exp.Subquery):
            node = node.this
        earlier = len(self.steps)
        expressions = Expressions(self._ask, self.query, outer)
        if isinstance(node, exp.SetOperation):
            rows = self._combined(node, outer)
            rows = self._ordered(node, rows, rows, expressions)
        elif isinstance(node, exp.Select) and sources(node):
            rows = self._select(node, expressions, outer)
        else:
            raise UnplannableError(node)
        if outer:  # It runs again for each row of the enclosing query.
            del self.steps[earlier:]
        return rows

    def _show(self, operator: str, rows: Relation) -> Relation:
        self.steps.append(Intermediate(operator, rows.table()))
        return rows

    def _input(self, source: exp.Expr, outer: Scope) -> Input:
        alias, join = source.alias_or_name, source.parent
        if table := isinstance(source, exp.Table) and self.database.schema.find(source.name):
            names = tuple(Name(alias, column) for column in table.columns)
            found = Input(alias, Relation(names, self._stored[table.name], True), table.primary_key)
        else:
            rows = self.query(source, outer)
            names = tuple(Name(alias, name.column) for name in rows.names)
            found = Input(alias, replace(rows, names=names))
        if isinstance(join, exp.Join) and join.side:
            if join.side != "LEFT":
                raise UnplannableError(join)
            found.optional_on = join.args.get("on")
        return found

    def _select(self, select: exp.Select, expressions: Expressions, outer: Scope) -> Relation:
        inputs = [self._input(source, outer) for source in sources(select)]
        tests = [join.args.get("on") for join in select.args.get("joins") or [] if not join.side]
        tests.append(where.this if (where := select.args.get("where")) else None)
        joiner = Joiner(inputs, self._ask, expressions, self._show)
        rows = joiner.joined([part for test in tests for part in conjuncts(test)])
        totals = [node for node in select.find_all(exp.AggFunc) if node.parent_select is select]
        if totals or select.args.get("group"):
            rows = self._grouped(select, rows, totals, expressions)
        if having := select.args.get("having"):
            rows = self._show(
                write_sql(having).strip(), rows.at(expressions.passing(having.this, rows))
            )
        if not (select.args.get("distinct") or select.args.get("order")) and rows.is_stored:
            rows = rows.at(operators.qualifying(self._ask, [1] * len(rows), [""] * len(rows)))
        if select.args.get("distinct"):
            shown = _projected(select, rows, expressions)
            rows = rows.at(kept := operators.distinct(self._ask, shown.whole_rows()))
            self._show("DISTINCT", shown.at(kept))
        needs_items = any(term.this.is_int for term in _order_terms(select))
        shown = _projected(select, rows, expressions) if needs_items else rows
        rows = self._ordered(select, rows, shown, expressions)
        listed = ", ".join(map(write_sql, select.expressions))
        return self._show(f"SELECT {listed}", _projected(select, rows, expressions))

    def _grouped(
        self,
        select: exp.Select,
        rows: Relation,
        totals: Sequence[exp.Expr],
        expressions: Expressions,
    ) -> Relation:
        """A group shows its first row, or as in SQLite the row of its only minimum or maximum."""
        groups = [rows.records]
        if clause := select.args.get("group"):
            terms = [
                select.expressions[int(t.name) - 1] if t.is_int else t for t in clause.expressions
            ]
            columns = [expressions.values(term, rows) for term in terms]
            keys = [as_one_cell(cells) for cells in zip(*columns, strict=True)]
            firsts = operators.distinct(self._ask, keys)
            # SQLite sorts groups by their keys, in ORDER BY's directions if it has as many terms.
            directions = [bool(term.args.get("desc")) for term in _order_terms(select)]
            if len(directions) != len(terms):
                directions = [False] * len(terms)
            by_key = self._sorted([[c[row] for row in firsts] for c in columns], directions)
            members = operators.partners(self._ask, [keys[firsts[row]] for row in by_key], keys)
            groups = [rows.at(group).records for group in members]
        blank = Record((None,) * len(rows.names))
        grouped = rows.holding(
            [
                Record(
                    (group or [blank])[0].cells, tuple(o for r in group for o in r.origins), group
                )
                for group in groups
            ]
        )
        if extremes := [node for node in totals if isinstance(node, exp.Min | exp.Max)]:
            bests = zip(grouped.records, expressions.extremes(extremes[-1], grouped), strict=True)
            grouped = rows.holding([g._replace(cells=(best or g).cells) for g, best in bests])
        return self._show(write_sql(clause).strip(), grouped) if clause else grouped

    def _combined(self, node: exp.SetOperation, outer: Scope) -> Relation:
        left, right = self.query(node.this, outer), self.query(node.expression, outer)
        if isinstance(node, exp.Union):
            rows = left.holding([*left.records, *right.records])
        else:
            negated = isinstance(node, exp.Except)
            sides = left.whole_rows(), right.whole_rows()
            rows = left.at(operators.members(self._ask, *sides, negated=negated))
        if node.args.get("distinct"):
            rows = rows.at(operators.distinct(self._ask, rows.whole_rows()))
            columns = [rows.column(place) for place in range(len(rows.names))]
            rows = rows.at(self._sorted(columns, [False] * len(columns)))
        return self._show(node.key.upper(), rows)

    def _ordered(
        self, query: exp.Query, rows: Relation, shown: Relation, expressions: Expressions
    ) -> Relation:
        """After ORDER BY, OFFSET and LIMIT. `shown` has the columns that `ORDER BY 2` counts."""
        offset, limit = (_bound(query.args.get(clause)) for clause in ("offset", "limit"))
        end = None if limit is None else limit + (offset or 0)
        if not (terms := _order_terms(query)):
            return replace(rows, records=rows.records[offset:end])
        columns = [
            shown.column(int(term.this.name) - 1)
            if term.this.is_int
            else expressions.values(_aliased(term.this, query), rows)
            for term in terms
        ]
        order = self._sorted(columns, [bool(term.args.get("desc")) for term in terms], end)
        clauses = (query.args.get(clause) for clause in ("order", "limit", "offset"))
        title = " ".join(write_sql(clause).strip() for clause in clauses if clause)
        return self._show(title, rows.at(order[offset:end]))

    def _sorted(
        self, columns: Sequence[Sequence[Cell]], directions: Sequence[bool], end: int | None = None
    ) -> list[int]:
        """By the last column first, since each sort keeps equal cells in their order."""
        order = list(range(len(columns[0])))
        for place in reversed(range(len(columns))):
            cells, limit = [columns[place][row] for row in order], None if place else end
            (rows,) = operators.orders(
                self._ask, [cells], descending=directions[place], limit=limit
            )
            order = [order[row] for row in rows]
        return order


def _order_terms(query: exp.Query) -> list[exp.Expr]:
    terms = order.expressions if (order := query.args.get("order")) else []
    for term in terms:
        if bool(term.args.get("nulls_first")) == bool(term.args.get("desc")):
            raise UnplannableError(term)
    return terms


def _aliased(term: exp.Expr, query: exp.Query) -> exp.Expr:
    """In ORDER BY, an item's alias hides a column of the same name."""
    if isinstance(query, exp.Select) and isinstance(term, exp.Column) and not term.table:
        return next((i for i in query.expressions if i.alias.lower() == term.name.lower()), term)
    return term


def _bound(clause: exp.Expr | None) -> int | None:
    if clause and not (isinstance(clause.expression, exp.Literal) and clause.expression.is_int):
        raise UnplannableError(clause)
    return int(clause.expression.name) if clause else None


def _projected(select: exp.Select, rows: Relation, expressions: Expressions) -> Relation:
    names: list[Name] = []
    columns: list[list[Cell]] = []
    for item in select.expressions:
        if item.is_star:
            owner = item.text("table").lower()
            places = [p for p, name in enumerate(rows.names) if owner in ("", name.source.lower())]
            names += [rows.names[place] for place in places]
            columns += [rows.column(place) for place in places]
        else:
            is_named = isinstance(item, exp.Column | exp.Alias)
            names.append(
                Name(item.text("table"), item.output_name if is_named else write_sql(item))
            )
            columns.append(expressions.values(item, rows))
    records = zip(zip(*columns, strict=True), rows.records, strict=True)
    return Relation(tuple(names), [Record(cells, record.origins) for cells, record in records])
