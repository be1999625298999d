"""Refusing arithmetic that SQLite would get wrong without a word."""

from __future__ import annotations

from sqlglot import exp

from multitab.errors import AmbiguityError
from multitab.sql.parsing import parse, resolve
from multitab.tables.schema import Schema

_AGGREGATES = (exp.Sum, exp.Avg, exp.Min, exp.Max)
_ORDERINGS = (exp.Ordered, exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between)
_ARITHMETIC = (exp.Add, exp.Sub, exp.Mul, exp.Div)


def refuse_doubtful(sql: str, schema: Schema) -> None:
    """In a text column such as `9, 10, TBD`, SQLite sorts 10 before 9 and counts TBD as 0."""
    doubts = {(t.name, name): why for t in schema.tables for name, why in t.origin.doubts}
    if not any(name.lower() in sql.lower() for _, name in doubts):
        return
    for column in parse(sql, schema).find_all(exp.Column):
        mention = resolve(column, schema)
        is_computed = isinstance(column.parent, (*_AGGREGATES, *_ORDERINGS, *_ARITHMETIC))
        if is_computed and mention and (why := doubts.get(mention.column)):
            raise AmbiguityError(
                f"Cannot compute with {column.name!r}: {why}. To use it as text, pass "
                f"--text {column.name!r}."
            )
