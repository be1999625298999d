"""Planning a FROM clause and its conditions as filters and joins, from names and keys alone."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from sqlglot import exp

from multitab.chain import operators
from multitab.chain.asking import Asker
from multitab.chain.expressions import Expressions, UnplannableError
from multitab.chain.relation import Record, Relation
from multitab.errors import LimitError
from multitab.sql.writing import write_sql
from multitab.tables.schema import fold
from multitab.tables.table import Cell

MAX_JOINED_ROWS = 50_000


@dataclass(eq=False)
class Input:
    """A table or subquery of a FROM clause."""

    alias: str
    rows: Relation
    key: tuple[str, ...] = ()
    optional_on: exp.Expr | None = None
    """The condition of a LEFT JOIN."""


def conjuncts(test: exp.Expr | None) -> list[exp.Expr]:
    test = test.unnest() if isinstance(test, exp.Paren) else test
    if isinstance(test, exp.And):
        return conjuncts(test.this) + conjuncts(test.expression)
    return [] if test is None or test == exp.true() else [test]


class Joiner:
    def __init__(
        self,
        inputs: Sequence[Input],
        ask: Asker,
        expressions: Expressions,
        show: Callable[[str, Relation], Relation],
    ) -> None:
        self._inputs, self._ask, self._expressions, self._show = inputs, ask, expressions, show

    def joined(self, tests: Sequence[exp.Expr]) -> Relation:
        """The rows that pass every test. Each test is made as soon as its columns are there."""
        waiting = sorted(tests, key=lambda test: bool(test.find(exp.Select)))
        first, *others = self._in_loop_order(waiting)
        rows, present = self._filtered(first.rows, waiting, {first}), {first}
        for other in others:
            own = conjuncts(other.optional_on) if other.optional_on else waiting
            right = self._filtered(other.rows, own, {other})
            link = next((test for test in own if self._links(test, present, other)), None)
            if other.optional_on and own != [link]:
                raise UnplannableError(other.optional_on)
            waiting = [test for test in waiting if test is not link]
            present.add(other)
            rows = self._filtered(self._paired(rows, right, link, other), waiting, present)
        names = [name for source in self._inputs for name in source.rows.names]
        places = [rows.names.index(name) for name in names]
        records = [r._replace(cells=tuple(r.cells[p] for p in places)) for r in rows.records]
        return replace(rows, names=tuple(names), records=records) if others else rows

    def _reads(self, node: exp.Expr) -> set[Input]:
        """The inputs whose columns it names. In a subquery, only qualified names count."""
        found = set()
        for column in node.find_all(exp.Column):
            if column.table or column.parent_select is node.parent_select:
                found.update([i for i in self._inputs if i.rows.find(column) is not None][:1])
        return found

    def _links(self, test: exp.Expr, present: set[Input], other: Input) -> exp.Expr | None:
        """If the test equates something of the present inputs with the other's, that other side."""
        if isinstance(test, exp.EQ) and not test.find(exp.Select):
            for near, far in ((test.left, test.right), (test.right, test.left)):
                if set() < self._reads(near) <= present and self._reads(far) == {other}:
                    return far
        return None

    def _filtered(self, rows: Relation, waiting: list[exp.Expr], present: set[Input]) -> Relation:
        for test in [test for test in waiting if self._reads(test) <= present]:
            waiting.remove(test)
            rows = rows.at(self._expressions.passing(test, rows))
            self._show(f"WHERE {write_sql(test)}", rows)
        return rows

    def _paired(
        self, left: Relation, right: Relation, link: exp.Expr | None, to: Input
    ) -> Relation:
        own: list[Cell] = [1] * len(left)
        other: list[Cell] = [1] * len(right)
        if link:
            near, far = sorted(link.iter_expressions(), key=lambda side: to in self._reads(side))
            own, other = self._expressions.values(near, left), self._expressions.values(far, right)
        partners = operators.partners(self._ask, own, other)
        if sum(map(len, partners)) > MAX_JOINED_ROWS:
            raise LimitError(
                f"Generate mode joins at most {MAX_JOINED_ROWS:,} rows. Use execute mode."
            )
        padding = [Record((None,) * len(right.names))] if to.optional_on else []
        records = [
            Record(record.cells + partner.cells, record.origins + partner.origins)
            for record, rows in zip(left.records, partners, strict=True)
            for partner in right.at(rows).records or padding
        ]
        title = f"JOIN {to.alias}" + (f" ON {write_sql(link)}" if link else "")
        return self._show(title, Relation(left.names + right.names, records))

    def _in_loop_order(self, tests: Sequence[exp.Expr]) -> list[Input]:
        """As SQLite nests its loops, so that the rows come in the same order: keys innermost."""
        if any(source.optional_on for source in self._inputs):
            return list(self._inputs)
        return min((self._starting_at(first, tests) for first in self._inputs), key=lambda p: p[0])[
            1
        ]

    def _starting_at(
        self, first: Input, tests: Sequence[exp.Expr]
    ) -> tuple[tuple[int, int], list[Input]]:
        def cost(other: Input) -> int:
            sides = [side for test in tests if (side := self._links(test, set(order), other))]
            is_lookup = any([fold(side.name)] == list(map(fold, other.key[:1])) for side in sides)
            return 0 if is_lookup else 1 if sides else len(self._inputs)

        order, total = [first], 0
        while rest := [source for source in self._inputs if source not in order]:
            nearest = min(rest, key=cost)
            total += cost(nearest)
            order.append(nearest)
        equalities = sum(isinstance(t, exp.EQ) and self._reads(t) == {first} for t in tests)
        return (total, -equalities), order
