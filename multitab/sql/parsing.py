"""Parsing a query, and finding the tables and columns that it names."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

import sqlglot
from sqlglot import exp
from sqlglot.errors import ParseError, SqlglotError

from multitab.errors import QueryError
from multitab.tables.schema import ColumnId, Schema, fold


class Mention(NamedTuple):
    """A stored column, as a query refers to it."""

    column: ColumnId
    occurrence: int
    """Which use of the table is meant, counting outwards from the nearest SELECT."""


def parse(sql: str, schema: Schema) -> exp.Expr:
    """The query's tree, with double-quoted text such as `name = "Bob"` made a string."""
    try:
        tree = sqlglot.parse_one(sql, read="sqlite")
    except ParseError as error:
        where = f" near {error.errors[0]['highlight']!r}" if error.errors else ""
        raise QueryError(f"Cannot parse the SQL{where}.") from error
    except (SqlglotError, RecursionError) as error:
        raise QueryError("Cannot parse the SQL: check its quotes and nesting.") from error
    if '"' in sql:
        names = {fold(column) for _, column in schema.columns}
        names |= {fold(alias.alias) for alias in tree.find_all(exp.Alias)}
        names |= {fold(c.name) for alias in tree.find_all(exp.TableAlias) for c in alias.columns}
        for column in list(tree.find_all(exp.Column)):
            if _is_quoted_text(column, sql, names):
                text = exp.Literal.string(column.name)
                text.meta.update(column.this.meta)
                column.replace(text)
    return tree


def _is_quoted_text(column: exp.Column, sql: str, names: set[str]) -> bool:
    """Whether this stands where a value does, and is not a column's name or a slip for one."""
    start = column.this.meta.get("start")
    if column.table or start is None or sql[start] != '"' or fold(column.name) in names:
        return False
    is_value = isinstance(column.parent, exp.Predicate) and column.arg_key != "this"
    return is_value and not get_close_matches(column.name, names, n=1, cutoff=0.85)


def tables_read(tree: exp.Expr, schema: Schema) -> list[str]:
    """The stored tables that the query reads, in the schema's order."""
    named = {fold(table.name) for table in tree.find_all(exp.Table)}
    return [table.name for table in schema.tables if fold(table.name) in named]


def sources(select: exp.Expr) -> list[exp.Expr]:
    """The tables and subqueries of a SELECT's FROM clause."""
    clauses = [select.args.get("from_"), *(select.args.get("joins") or [])]
    return [clause.this for clause in clauses if clause]


def visible_sources(node: exp.Expr) -> Iterator[exp.Expr]:
    """The sources that a column at this node could belong to, nearest first."""
    while node.parent:
        child, node = node, node.parent
        if isinstance(node, exp.Select):
            yield from sources(node)
        elif isinstance(node, exp.SetOperation) and child.arg_key == "order":
            yield from sources(first_select(node))


def first_select(query: exp.Expr) -> exp.Expr:
    """The SELECT that names a query's columns."""
    while isinstance(query, exp.SetOperation | exp.Subquery):
        query = query.this
    return query


def resolve(column: exp.Column, schema: Schema) -> Mention | None:
    """The stored column that this refers to, if any, looking through subqueries in FROM."""
    passed: list[str] = []
    for source in visible_sources(column):
        table = schema.find(source.name) if isinstance(source, exp.Table) else None
        if not column.table or fold(column.table) == fold(source.alias_or_name):
            if table and (name := table.find(column.name)):
                return Mention(ColumnId(table.name, name), passed.count(table.name))
            if isinstance(source, exp.Subquery) and not _is_inside(column, source):
                for inner in first_select(source).expressions:
                    if isinstance(inner, exp.Column) and fold(inner.name) == fold(column.name):
                        return resolve(inner, schema)
        if table:
            passed.append(table.name)
    return None


def _is_inside(node: exp.Expr | None, ancestor: exp.Expr) -> bool:
    while node is not None and node is not ancestor:
        node = node.parent
    return node is ancestor
