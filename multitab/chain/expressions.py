"""Turning a query's expressions and conditions into steps."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from sqlglot import exp

from multitab.chain import operators
from multitab.chain.arithmetic import Arithmetic, Numeral
from multitab.chain.asking import Asker
from multitab.chain.operators import Rows
from multitab.chain.relation import Record, Relation, as_one_cell
from multitab.errors import GenerationError
from multitab.tables.table import Cell, cell_text

SIGNS: dict[type[exp.Expr], tuple[str, str]] = {
    exp.EQ: ("=", "!="),
    exp.NEQ: ("!=", "="),
    exp.LT: ("<", ">="),
    exp.LTE: ("<=", ">"),
    exp.GT: (">", "<="),
    exp.GTE: (">=", "<"),
    exp.Like: ("LIKE", "NOT LIKE"),
    exp.Is: ("IS", "IS NOT"),
}
"""Each test's sign, and that of its negation."""

Scope = Sequence[tuple[Relation, Record]]
"""The current row of each enclosing query, nearest first."""


class UnplannableError(GenerationError):
    """The query has a part that no step carries out."""

    def __init__(self, node: exp.Expr) -> None:
        super().__init__(f"Generate mode has no step for {node.sql('sqlite')[:60]}.")


class OuterColumnError(Exception):
    """A subquery reads the enclosing query's row, and so has an answer for each."""


def where(sign: str, value: Cell) -> str:
    text = "'" + cell_text(value).replace("'", "''") + "'"
    literal = "NULL" if value is None else value if isinstance(value, int | float) else text
    return f"WHERE a {sign} {literal}"


class Expressions:
    def __init__(
        self, ask: Asker, subquery: Callable[[exp.Expr, Scope], Relation], outer: Scope
    ) -> None:
        self._ask, self._subquery, self._outer = ask, subquery, outer
        self._arithmetic = Arithmetic(ask)

    def passing(self, test: exp.Expr, rows: Relation, negated: bool = False) -> Rows:
        """The rows for which the test is true, or is false."""
        negated ^= bool(test.args.get("negate"))
        match test:
            case exp.Paren() | exp.Not():
                return self.passing(test.this, rows, negated != isinstance(test, exp.Not))
            case exp.Between():
                low, high = (test.args[end].copy() for end in ("low", "high"))
                both = exp.And(this=test.this >= low, expression=test.this <= high)
                return self.passing(both, rows, negated)
            case exp.And() | exp.Or():
                first = self.passing(test.this, rows, negated)
                if isinstance(test, exp.And) != negated:
                    return [
                        first[r] for r in self.passing(test.expression, rows.at(first), negated)
                    ]
                rest = sorted(set(range(len(rows))).difference(first))
                second = self.passing(test.expression, rows.at(rest), negated)
                return sorted([*first, *(rest[row] for row in second)])
            case exp.In():
                return self._members(test, rows, negated)
            case exp.Exists():
                counts = [self._arithmetic.count(a.records) for a in self._answers(test.this, rows)]
                clause = where("=" if negated else ">", 0)
                return operators.qualifying(self._ask, counts, [clause] * len(rows))
            case exp.Boolean() if test.this != negated:
                return list(range(len(rows)))
        if type(test) not in SIGNS or isinstance(test, exp.Is) != (test.expression == exp.Null()):
            raise UnplannableError(test)
        sign = SIGNS[type(test)][negated]
        clauses = [where(sign, value) for value in self.values(test.expression, rows)]
        return operators.qualifying(self._ask, self.values(test.this, rows), clauses)

    def _members(self, test: exp.In, rows: Relation, negated: bool) -> Rows:
        column = self.values(test.this, rows)
        if query := test.args.get("query"):
            answers = self._answers(query, rows)
            if answers and answers[0] is not answers[-1]:
                raise UnplannableError(test)
            others = answers[0].column(0) if answers else []
        elif test.find(exp.Column) and not any(item.find(exp.Column) for item in test.expressions):
            one = Relation((), [Record(())])
            others = [self.values(item, one)[0] for item in test.expressions]
        else:
            raise UnplannableError(test)
        return operators.members(self._ask, column, others, negated=negated)

    def _answers(self, query: exp.Expr, rows: Relation) -> list[Relation]:
        """A subquery's answer for each row."""
        try:
            return [self._subquery(query, [])] * len(rows)
        except OuterColumnError:
            return [self._subquery(query, [(rows, row), *self._outer]) for row in rows.records]

    def values(self, node: exp.Expr, rows: Relation) -> list[Cell]:
        """The expression's value in each row."""
        match node:
            case exp.Paren() | exp.Alias():
                return self.values(node.this, rows)
            case exp.Column():
                return self._column(node, rows)
            case exp.Null():
                return [None] * len(rows)
            case exp.Literal() | exp.Neg() if node.is_string or node.is_number:
                value = node.to_py()
                return [value if isinstance(value, int | str) else float(value)] * len(rows)
            case exp.Subquery():
                answers = self._answers(node, rows)
                return [answer.records[0].cells[0] if answer else None for answer in answers]
            case exp.Add() | exp.Sub() | exp.Mul() | exp.Div():
                sides = (self.values(side, rows) for side in (node.this, node.expression))
                return [self._computed(node, *pair) for pair in zip(*sides, strict=True)]
            case exp.Min() | exp.Max() if not node.expressions:
                return [
                    self.values(node.this, rows.holding([best]))[0] if best else None
                    for best in self.extremes(node, rows)
                ]
            case exp.Count() if not node.this or node.this.is_star:
                return [self._arithmetic.count(group.members) for group in rows.records]
            case exp.Count() | exp.Sum() | exp.Avg():
                return [self._aggregate(node, cells) for cells in self._arguments(node, rows)]
        raise UnplannableError(node)

    def _column(self, node: exp.Column, rows: Relation) -> list[Cell]:
        if (place := rows.find(node)) is not None:
            return rows.column(place)
        for item in node.parent_select.expressions if node.parent_select else ():
            if item.alias.lower() == node.name.lower() and not node.table:
                return self.values(item, rows)
        for relation, record in self._outer:
            if (place := relation.find(node)) is not None:
                return [record.cells[place]] * len(rows)
        raise OuterColumnError

    def _computed(self, node: exp.Expr, left: Cell, right: Cell) -> Cell:
        if left is None or right is None:
            return None
        first, second = Numeral.of(left), Numeral.of(right)
        if isinstance(node, exp.Div):
            quotient = self._arithmetic.quotient(first, second)
            return quotient.cell if quotient else None
        if isinstance(node, exp.Mul):
            return self._arithmetic.product(first, second).cell
        second = second.negated() if isinstance(node, exp.Sub) else second
        return self._arithmetic.total([first, second]).cell

    def _known(self, argument: exp.Expr, groups: Relation) -> list[list[tuple[Record, Cell]]]:
        """Each group's rows whose value is not NULL, with that value."""
        owners = [number for number, group in enumerate(groups.records) for _ in group.members]
        rows = groups.holding([row for group in groups.records for row in group.members])
        cells = self.values(argument, rows)
        known: list[list[tuple[Record, Cell]]] = [[] for _ in groups.records]
        for row in operators.qualifying(self._ask, cells, [where("IS NOT", None)] * len(cells)):
            known[owners[row]].append((rows.records[row], cells[row]))
        return known

    def extremes(self, node: exp.Expr, groups: Relation) -> list[Record | None]:
        """The row of each group that holds its minimum or maximum."""
        known = self._known(node.this, groups)
        columns = [[cell for _, cell in group] for group in known]
        firsts = operators.orders(self._ask, columns, descending=isinstance(node, exp.Max), limit=1)
        return [group[row[0]][0] if row else None for group, row in zip(known, firsts, strict=True)]

    def _arguments(self, node: exp.Expr, groups: Relation) -> list[list[Cell]]:
        is_distinct = isinstance(node.this, exp.Distinct)
        known = self._known(node.this.expressions[0] if is_distinct else node.this, groups)
        columns = [[cell for _, cell in group] for group in known]
        if not is_distinct:
            return columns
        return [
            [cells[row] for row in operators.distinct(self._ask, [as_one_cell([c]) for c in cells])]
            for cells in columns
        ]

    def _aggregate(self, node: exp.Expr, cells: list[Cell]) -> Cell:
        if isinstance(node, exp.Count):
            return self._arithmetic.count(cells)
        if not cells:
            return None
        total = self._arithmetic.total([Numeral.of(cell) for cell in cells])
        if isinstance(node, exp.Sum):
            return total.cell
        count = Numeral.of(self._arithmetic.count(cells))
        mean = self._arithmetic.quotient(total._replace(is_real=True), count)
        return mean.cell if mean else None
