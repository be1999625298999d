"""Random parts of a query, with literals taken from the data."""

from __future__ import annotations

import random
from dataclasses import dataclass

from sqlglot import exp

from curriculum.synthesis.ties import sort_term
from multitab.sql.assembly import identifier
from multitab.tables.table import Cell, sort_key

_COMPARISONS = (exp.GT, exp.LT, exp.GT, exp.LT, exp.GTE, exp.LTE, exp.EQ, exp.NEQ)


class UnsuitableError(Exception):
    """These tables do not allow the kind of query that was drawn."""


@dataclass(frozen=True)
class Field:
    """A column, as one FROM clause sees it."""

    alias: str | None
    name: str
    values: tuple[Cell, ...]
    is_key: bool

    @property
    def node(self) -> exp.Column:
        return exp.Column(this=name_node(self.name), table=exp.to_identifier(self.alias))

    @property
    def known(self) -> list[Cell]:
        return [value for value in self.values if isinstance(value, int | float | str)]

    @property
    def is_numeric(self) -> bool:
        return bool(self.known) and not any(isinstance(value, str) for value in self.values)

    @property
    def repeats(self) -> bool:
        return 1 < len(set(self.values)) < len(self.values)


def name_node(name: str) -> exp.Identifier:
    return exp.Identifier(this=name, quoted=identifier(name) != name)


def pick(rng: random.Random, fields: list[Field]) -> Field:
    if not fields:
        raise UnsuitableError
    return rng.choices(fields, [0.3 if field.is_key else 1 for field in fields])[0]


def measures(fields: list[Field]) -> list[Field]:
    return [field for field in fields if field.is_numeric and not field.is_key]


def projection(rng: random.Random, fields: list[Field]) -> list[exp.Expr]:
    count = rng.choices((1, 2, 3, 4), (11, 7, 2, 0.5))[0]
    return [field.node for field in dict.fromkeys(pick(rng, fields) for _ in range(count))]


def count_all() -> exp.Expr:
    return exp.Count(this=exp.Star())


def aggregate(rng: random.Random, fields: list[Field]) -> exp.Expr:
    kind = rng.choices(
        (exp.Count, exp.Distinct, exp.Min, exp.Max, exp.Sum, exp.Avg), (9, 2, 3, 3, 1, 0.5)
    )[0]
    if kind is exp.Distinct:
        return exp.Count(this=exp.Distinct(expressions=[pick(rng, fields).node]))
    if kind is exp.Count or not measures(fields):
        return count_all() if rng.random() < 0.9 else exp.Count(this=pick(rng, fields).node)
    return kind(this=pick(rng, measures(fields)).node)


def ordering(rng: random.Random, *keys: exp.Expr) -> exp.Order:
    return exp.Order(expressions=[sort_term(key, rng.random() < 0.55) for key in keys])


def comparison(rng: random.Random, left: exp.Expr, right: exp.Expr) -> exp.Expr:
    return rng.choice(_COMPARISONS)(this=left, expression=right)


def condition(rng: random.Random, fields: list[Field]) -> exp.Expr:
    first = predicate(rng, pick(rng, fields))
    if rng.random() < 0.75:
        return first
    return rng.choice((exp.And, exp.Or))(this=first, expression=predicate(rng, pick(rng, fields)))


def predicate(rng: random.Random, field: Field) -> exp.Expr:
    known, draw = field.known, rng.random()
    if not known or (None in field.values and draw > 0.6):
        test = exp.Is(this=field.node, expression=exp.Null())
        return test if rng.random() < 0.5 else exp.Not(this=test)
    value = rng.choice(known)
    if draw < 0.06:
        listed = dict.fromkeys(rng.choices(known, k=rng.randint(2, 3)))
        return exp.In(this=field.node, expressions=[exp.convert(item) for item in listed])
    if field.is_numeric or (str(value)[:4].isdigit() and draw < 0.5):
        if draw < 0.16:
            low, high = sorted(rng.choices(known, k=2), key=sort_key)
            return exp.Between(this=field.node, low=exp.convert(low), high=exp.convert(high))
        if isinstance(value, int | float) and abs(value) > 30 and rng.random() < 0.5:
            value = int(float(f"{value:.2g}"))
        return comparison(rng, field.node, exp.convert(value))
    if draw < 0.2 and (word := rng.choice(str(value).split() or [""])).isalnum():
        pattern = rng.choice((f"%{word}%", f"%{word[1:4]}%", f"{str(value)[:2]}%", f"%{word[-2:]}"))
        return exp.Like(this=field.node, expression=exp.convert(pattern))
    return (exp.NEQ if draw < 0.32 else exp.EQ)(this=field.node, expression=exp.convert(value))
