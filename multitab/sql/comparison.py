"""Whether two tables give the same answer."""

from __future__ import annotations

from collections import Counter

from sqlglot import exp

from multitab.tables.table import Cell, Row, Table


def is_ordered(tree: exp.Expr) -> bool:
    return bool(tree.args.get("order"))


def rounded(cell: Cell) -> Cell:
    """A real number to ten digits, since the order of a sum changes the last ones."""
    return float(f"{cell:.10g}") if isinstance(cell, float) and not cell.is_integer() else cell


def same_rows(left: Table, right: Table, *, ordered: bool) -> bool:
    if len(left.columns) != len(right.columns) or len(left.rows) != len(right.rows):
        return False
    first, second = _rounded_rows(left), _rounded_rows(right)
    return first == second if ordered else Counter(first) == Counter(second)


def _rounded_rows(table: Table) -> list[Row]:
    return [tuple(map(rounded, row)) for row in table.rows]
