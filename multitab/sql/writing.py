"""A sqlglot tree as SQLite's SQL."""

from __future__ import annotations

from sqlglot import exp
from sqlglot.generators.sqlite import SQLiteGenerator


class _Writer(SQLiteGenerator):
    def not_sql(self, expression: exp.Not) -> str:
        """`x NOT IN` and `x IS NOT`, as people write them, where sqlglot puts NOT first."""
        test = expression.this
        if not isinstance(test, exp.In | exp.Is):
            return super().not_sql(expression)
        left = self.sql(test, "this")
        rest = self.sql(test).removeprefix(left)
        return f"{left} NOT{rest}" if isinstance(test, exp.In) else f"{left} IS NOT{rest[3:]}"


def write_sql(tree: exp.Expr) -> str:
    return _Writer(dialect="sqlite", normalize_functions="lower").generate(tree)
