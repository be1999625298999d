"""Random queries, built as sqlglot trees over a sample's tables."""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import dataclass, field

from sqlglot import exp

from curriculum.synthesis import clauses
from curriculum.synthesis.clauses import Field, UnsuitableError, measures, name_node, pick
from curriculum.synthesis.sampling import Sample
from multitab.tables.schema import ColumnId, ForeignKey
from multitab.tables.table import Cell


@dataclass
class Scope:
    """A FROM clause, and the columns that it offers."""

    first: exp.Table
    fields: list[Field]
    joins: list[exp.Join] = field(default_factory=list)

    def select(self, items: list[exp.Expr], where: exp.Expr | None = None) -> exp.Select:
        return exp.Select(
            expressions=items,
            from_=exp.From(this=self.first.copy()),
            joins=[join.copy() for join in self.joins],
            where=exp.Where(this=where) if where else None,
        )

    def named(self, name: str, alias: str | None = None) -> Field:
        return next(f for f in self.fields if f.name == name and alias in (None, f.alias))


class QueryMaker:
    def __init__(self, sample: Sample, rng: random.Random) -> None:
        self._sample, self._rng = sample, rng
        self._keys = list(sample.schema.foreign_keys)

    def single_table(self) -> exp.Query:
        return self._shaped(self._table(self._rng.choice(list(self._sample.tables))))

    def multi_table(self) -> exp.Query:
        kinds: dict[Callable[[], exp.Query], float] = {
            lambda: self._shaped(self._joined()): 10,
            self._left_join: 1,
            self._self_join: 0.7,
            self._set_operation: 4,
            self._membership: 2.5,
            self._scalar_subquery: 1.5,
            self._correlated: 0.8,
        }
        return self._rng.choices(list(kinds), list(kinds.values()))[0]()

    def _shaped(self, scope: Scope) -> exp.Select:
        shapes = (self._rows, self._sorted, self._totals, self._groups)
        return self._rng.choices(shapes, (3, 2.5, 2, 3.5))[0](scope)

    def _filter(self, scope: Scope, chance: float) -> exp.Expr | None:
        return clauses.condition(self._rng, scope.fields) if self._rng.random() < chance else None

    def _rows(self, scope: Scope) -> exp.Select:
        rng = self._rng
        is_star = rng.random() < 0.04 and not scope.joins
        items = [exp.Star()] if is_star else clauses.projection(rng, scope.fields)
        select = scope.select(list(items), self._filter(scope, 0.75))
        return select.distinct(copy=False) if rng.random() < 0.22 else select

    def _sorted(self, scope: Scope) -> exp.Select:
        rng = self._rng
        select = scope.select(clauses.projection(rng, scope.fields), self._filter(scope, 0.2))
        keys = [pick(rng, measures(scope.fields) * 2 + scope.fields) for _ in range(2)]
        keys = keys[: 1 + (keys[0].repeats and keys[0] != keys[1] and rng.random() < 0.15)]
        select.set("order", clauses.ordering(rng, *(key.node for key in keys)))
        return self._limited(select, 0.5)

    def _limited(self, select: exp.Select, chance: float) -> exp.Select:
        if self._rng.random() < chance:
            return select.limit(self._rng.choice((1, 1, 1, 1, 1, 1, 2, 3, 3, 5)), copy=False)
        return select

    def _totals(self, scope: Scope) -> exp.Select:
        count = self._rng.choices((1, 2, 3), (8, 2, 0.5))[0]
        items = dict.fromkeys(clauses.aggregate(self._rng, scope.fields) for _ in range(count))
        return scope.select([item.copy() for item in items], self._filter(scope, 0.55))

    def _groups(self, scope: Scope) -> exp.Select:
        rng = self._rng
        key = pick(rng, [field for field in scope.fields if field.repeats or scope.joins])
        total = clauses.count_all() if rng.random() < 0.6 else clauses.aggregate(rng, scope.fields)
        # Grouping by a column that never repeats fixes every other column of its table.
        siblings = [field for field in scope.fields if field.alias == key.alias]
        is_unique = len(set(key.values)) == len(key.values) and None not in key.values
        items: list[exp.Expr] = (
            clauses.projection(rng, siblings) if is_unique and rng.random() < 0.6 else [key.node]
        )
        ending = rng.choices(("plain", "top", "having", "sorted"), (4, 4, 2.5, 0.5))[0]
        if ending == "plain" or rng.random() < 0.25:
            items.insert(0 if rng.random() < 0.25 else len(items), total.copy())
        select = scope.select(items, self._filter(scope, 0.12)).group_by(key.node, copy=False)
        if ending == "having":
            bound: Cell = rng.choice((1, 2, 2, 3))
            if not isinstance(total, exp.Count):
                bound = rng.choice(scope.named(total.this.name, total.this.table or None).known)
            select.set(
                "having", exp.Having(this=clauses.comparison(rng, total, exp.convert(bound)))
            )
        elif ending != "plain":
            select.set("order", clauses.ordering(rng, total))
        return self._limited(select, ending == "top")

    def _table(self, name: str, alias: str | None = None) -> Scope:
        table, schema = self._sample.tables[name], self._sample.schema[name]
        keys = {column for key in self._keys for pair in key.pairs for column in pair}
        keys |= {ColumnId(name, column) for column in schema.primary_key}
        fields = [
            Field(alias, column, tuple(table.column(index)), (name, column) in keys)
            for index, column in enumerate(table.columns)
        ]
        named = exp.TableAlias(this=exp.to_identifier(alias)) if alias else None
        return Scope(exp.Table(this=name_node(name), alias=named), fields)

    def _key(self) -> ForeignKey:
        between = [key for key in self._keys if key.table != key.parent_table]
        if not between:
            raise UnsuitableError
        return self._rng.choice(between)

    def _joined(self, first: str | None = None, size: int = 0, side: str | None = None) -> Scope:
        rng, start = self._rng, self._key()
        first = first or rng.choice((start.table, start.parent_table))
        scope, aliases = self._table(first, "T1"), {first: "T1"}
        for number in range(2, (size or rng.choices((2, 3, 4), (7, 2.5, 0.7))[0]) + 1):
            onward = [k for k in self._keys if (k.table in aliases) != (k.parent_table in aliases)]
            if not onward:
                break
            key = rng.choice(onward)
            new = key.parent_table if key.table in aliases else key.table
            aliases[new] = f"T{number}"
            other = self._table(new, aliases[new])
            scope.fields += other.fields
            equalities = [
                left.node.eq(right.node)
                for pair in key.pairs
                for left, right in [[scope.named(c.column, aliases[c.table]) for c in pair]]
            ]
            scope.joins.append(exp.Join(this=other.first, on=exp.and_(*equalities), side=side))
        return scope

    def _left_join(self) -> exp.Select:
        scope = self._joined(self._key().parent_table, 2, "LEFT")
        parents = [field for field in scope.fields if field.alias == "T1"]
        child = next(c for c in scope.joins[0].find_all(exp.Column) if c.table == "T2").copy()
        draw, label = self._rng.random(), pick(self._rng, parents)
        if draw < 0.3:
            return scope.select([label.node], exp.Is(this=child, expression=exp.Null()))
        if draw < 0.6:
            return scope.select([label.node, exp.Count(this=child)]).group_by(
                label.node, copy=False
            )
        return self._rows(scope)

    def _self_join(self) -> exp.Select:
        rng = self._rng
        own = [key for key in self._keys if key.table == key.parent_table]
        name = own[0].table if own else rng.choice(list(self._sample.tables))
        scope, other = self._table(name, "T1"), self._table(name, "T2")
        label, where = pick(rng, scope.fields), None
        if own:
            left, right = own[0].columns[0], own[0].parent_columns[0]
        else:
            left = right = pick(rng, [field for field in scope.fields if field.repeats]).name
            where = exp.LT(this=label.node, expression=other.named(label.name).node)
        on = scope.named(left).node.eq(other.named(right).node)
        scope.joins.append(exp.Join(this=other.first, on=on))
        return scope.select([label.node, other.named(label.name).node], where)

    def _set_operation(self) -> exp.Query:
        rng = self._rng
        kind, draw = rng.choices((exp.Union, exp.Intersect, exp.Except), (2, 4, 4))[0], rng.random()
        if draw < 0.5:
            scope = (
                self._joined(size=2)
                if draw < 0.15
                else self._table(rng.choice([*self._sample.tables]))
            )
            shown = pick(rng, scope.fields)
            tested = [field for field in scope.fields if field != shown]
            left, right = (
                scope.select([shown.node], clauses.predicate(rng, pick(rng, tested)))
                for _ in range(2)
            )
            if kind is exp.Except and rng.random() < 0.6:
                left.set("where", None)
        else:
            key = self._key()
            parent = self._table(key.parent_table)
            if draw < 0.7:
                scope, shown = self._table(key.table), parent.named(key.parent_columns[0])
                again = scope.named(key.columns[0])
            else:
                scope, shown = self._joined(key.parent_table, 2), pick(rng, parent.fields)
                again = scope.named(shown.name, "T1")
            left = parent.select(
                [shown.node], self._filter(parent, 0.15 if kind is exp.Except else 0.8)
            )
            right = scope.select([again.node], self._filter(scope, 0.4))
        return kind(this=left, expression=right, distinct=True)

    def _outer(self, scope: Scope, where: exp.Expr) -> exp.Select:
        counts = self._rng.random() < 0.25
        items = [clauses.count_all()] if counts else clauses.projection(self._rng, scope.fields)
        return scope.select(items, where)

    def _membership(self) -> exp.Select:
        pair = self._key().pairs[0]
        near, far = pair if self._rng.random() < 0.2 else pair[::-1]
        outer, inner = self._table(near.table), self._table(far.table)
        members = inner.select([inner.named(far.column).node], self._filter(inner, 0.4))
        test = exp.In(this=outer.named(near.column).node, query=exp.Subquery(this=members))
        return self._outer(outer, exp.Not(this=test) if self._rng.random() < 0.65 else test)

    def _scalar_subquery(self) -> exp.Select:
        rng = self._rng
        scope = self._table(rng.choice(list(self._sample.tables)))
        measure, kind = pick(rng, measures(scope.fields)), rng.choice((exp.Avg, exp.Min, exp.Max))
        inner = scope.select([kind(this=measure.node)], self._filter(scope, 0.35))
        test = clauses.comparison(rng, measure.node, exp.Subquery(this=inner))
        return self._outer(scope, test)

    def _correlated(self) -> exp.Select:
        rng = self._rng
        if rng.random() < 0.5:
            child, parent = self._key().pairs[0]
            outer, inner = self._table(parent.table, "T1"), self._table(child.table, "T2")
            link = inner.named(child.column).node.eq(outer.named(parent.column).node)
            exists = exp.Exists(this=inner.select([inner.named(child.column).node], link))
            return self._outer(outer, exp.Not(this=exists) if rng.random() < 0.5 else exists)
        name = rng.choice(list(self._sample.tables))
        outer, inner = self._table(name, "T1"), self._table(name, "T2")
        key = pick(rng, [field for field in outer.fields if field.repeats])
        measure = pick(rng, measures(outer.fields))
        extreme = rng.choice((exp.Min, exp.Max))(this=inner.named(measure.name).node)
        best = inner.select([extreme], inner.named(key.name).node.eq(key.node))
        return self._outer(outer, measure.node.eq(exp.Subquery(this=best)))
