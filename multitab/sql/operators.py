"""Describing a query: the operators that it uses, and its hardness as Spider defines it."""

from __future__ import annotations

from collections.abc import Iterator

from sqlglot import exp

from multitab.sql.parsing import first_select, sources
from multitab.tables.schema import fold

HARDNESS = ("easy", "medium", "hard", "extra")
_BY_NODE: dict[type[exp.Expr], str] = {
    exp.Where: "filter",
    exp.Like: "like",
    exp.Between: "between",
    exp.In: "in",
    exp.Is: "null test",
    exp.And: "and/or",
    exp.Or: "and/or",
    exp.Distinct: "distinct",
    exp.Count: "count",
    exp.Min: "min/max",
    exp.Max: "min/max",
    exp.Sum: "sum/avg",
    exp.Avg: "sum/avg",
    exp.Order: "order by",
    exp.Limit: "limit",
    exp.Group: "group by",
    exp.Having: "having",
    exp.Join: "join",
    exp.Union: "union",
    exp.Intersect: "intersect",
    exp.Except: "except",
}


def operators(tree: exp.Expr) -> list[str]:
    """A query that uses none of them is a `projection`."""
    found = set()
    for node in tree.walk():
        if name := _BY_NODE.get(type(node)):
            found.add(name)
        if isinstance(node, exp.Join) and node.side == "LEFT":
            found.add("left join")
        if isinstance(node, exp.Select):
            tables = [fold(s.name) for s in sources(node) if isinstance(s, exp.Table)]
            if len(set(tables)) < len(tables):
                found.add("self join")
            if node.find_ancestor(exp.Select):
                found.add("correlated subquery" if _is_correlated(node) else "subquery")
    return sorted(found) or ["projection"]


def _is_correlated(select: exp.Select) -> bool:
    inside = {fold(node.alias_or_name) for node in select.find_all(exp.Table, exp.Subquery)}
    return any(c.table and fold(c.table) not in inside for c in select.find_all(exp.Column))


def hardness(tree: exp.Expr) -> str:
    """Spider's level, which counts the parts of the first SELECT."""
    select = first_select(tree)
    joins = select.args.get("joins") or []
    where, having = (_conditions(select.args.get(clause)) for clause in ("where", "having"))
    conditions = [*where, *having, *(c for join in joins for c in _parts(join.args.get("on")))]
    group, order = (select.args.get(clause) for clause in ("group", "order"))

    clauses = len(joins) + sum(map(bool, (where, group, order, select.args.get("limit"))))
    clauses += sum(isinstance(node, exp.Or | exp.Like) for node in _own_nodes(select))
    nested = isinstance(tree, exp.SetOperation) + sum(bool(c.find(exp.Select)) for c in conditions)
    # Spider's evaluator counts negations, and the connectives of HAVING, as aggregates.
    aggregates = sum(isinstance(item, exp.AggFunc) for item in select.expressions)
    aggregates += len(list(order.find_all(exp.AggFunc))) if order else 0
    aggregates += sum(
        isinstance(c, exp.Not) or bool(c.args.get("negate")) for c in (*where, *having)
    )
    aggregates += max(len(having) - 1, 0)
    counts = (
        aggregates,
        len(select.expressions),
        len(where),
        len(group.expressions) if group else 0,
    )
    others = sum(count > 1 for count in counts)

    if nested:
        return "hard" if clauses <= 1 and others == 0 and nested == 1 else "extra"
    if clauses <= 1 and others == 0:
        return "easy"
    if (clauses <= 1 and others <= 2) or (clauses <= 2 and others <= 1):
        return "medium"
    return "hard" if (clauses <= 2 and others > 2) or (clauses == 3 and others <= 2) else "extra"


def _conditions(clause: exp.Expr | None) -> list[exp.Expr]:
    return _parts(clause.this) if clause else []


def _parts(condition: exp.Expr | None) -> list[exp.Expr]:
    if isinstance(condition, exp.Connector):
        return _parts(condition.left) + _parts(condition.right)
    return [] if condition is None else [condition]


def _own_nodes(select: exp.Expr) -> Iterator[exp.Expr]:
    return select.walk(prune=lambda node: node is not select and isinstance(node, exp.Select))
