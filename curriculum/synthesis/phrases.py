"""Conditions in English and in SQL, over a generated table's columns."""

from __future__ import annotations

import random
from dataclasses import dataclass
from datetime import date

from curriculum.synthesis.clauses import UnsuitableError
from curriculum.synthesis.databases import Meaning
from curriculum.synthesis.values import value_maker
from multitab.prompt.periods import DAY, MONTH, MONTH_OF_ANY_YEAR, YEAR
from multitab.prompt.stored_forms import cut_to
from multitab.sql.pieces import ColumnRef, Keyword, Piece, TableRef, Value
from multitab.tables.table import Cell, sort_key

MEASURES = ("money", "whole", "real", "percent")
LABELS = ("person", "thing", "place", "title", "company", "given", "family")
GROUPS = ("category", "city", "country")

_COMPARISONS = {
    ">": "over|above|more than|greater than|higher than|exceeding|larger than|>",
    "<": "under|below|less than|lower than|smaller than|<",
    ">=": "of at least|at least|no less than|not below|>=",
    "<=": "of at most|at most|no more than|up to|not above",
    "=": "of|of exactly|equal to",
}
_MOMENTS = {
    "=": "in|in|in|during|for",
    ">": "after|later than",
    "<": "before|prior to|earlier than",
}
_MOMENTS |= {">=": "since|in or after", "<=": "up to|until|in or before"}
_DATE_SPELLINGS = {
    YEAR: ("%Y",),
    MONTH: ("%B %Y", "%B %Y", "%b %Y", "%Y-%m", "%B of %Y"),
    DAY: ("%Y-%m-%d", "%Y-%m-%d", "%B {day}, %Y", "{day} %B %Y", "%b {day} %Y"),
    MONTH_OF_ANY_YEAR: ("%B",),
}
_SPOKEN_CODES = {"F": "female", "M": "male"}


@dataclass(frozen=True)
class Attribute:
    """A column, as a question about one table speaks of it."""

    piece: ColumnRef
    meaning: Meaning
    cells: tuple[Cell, ...]
    said: str

    @property
    def known(self) -> list[Cell]:
        return [cell for cell in self.cells if cell is not None]


@dataclass(frozen=True)
class Condition:
    pieces: list[Piece]
    after: str = ""
    """Words that follow the noun, as in "orders over 50"."""
    before: str = ""
    """Words that precede it, as in "cancelled orders"."""
    predicate: str = ""
    """The condition with a verb, as in "are cancelled"."""


def one_of(rng: random.Random, options: str) -> str:
    return rng.choice(options.split("|"))


def sql(*parts: str | Piece | list[Piece]) -> list[Piece]:
    """Pieces, with each word of a string as a keyword. An underscore joins a keyword's words."""
    pieces: list[Piece] = []
    for part in parts:
        if isinstance(part, str):
            pieces += [Keyword(word.replace("_", " ")) for word in part.split()]
        else:
            pieces += part if isinstance(part, list) else [part]
    return pieces


def condition(rng: random.Random, attribute: Attribute) -> Condition:
    kind, said = attribute.meaning.kind, attribute.said
    if not attribute.known:
        raise UnsuitableError
    if rng.random() < (0.5 if None in attribute.cells else 0.03):
        if rng.random() < 0.7:
            words = one_of(
                rng, "with no {}|without a {}|with a missing {}|whose {} is blank|missing a {}"
            )
            return Condition(
                sql(attribute.piece, "is null"), words.format(said), "", f"have no {said}"
            )
        words = one_of(rng, "that have a {}|with a known {}|where the {} is not missing").format(
            said
        )
        return Condition(sql(attribute.piece, "is not null"), words, "", f"have a {said}")
    if kind in (*MEASURES, "year"):
        return _compared(rng, attribute)
    if kind == "date":
        return _dated(rng, attribute)
    return _flagged(rng, attribute) if kind == "flag" else _named(rng, attribute)


def _with(rng: random.Random, said: str, test: str, pieces: list[Piece]) -> Condition:
    linked = test.removeprefix("of ")
    forms = (f"with {said} {test}", f"with a {said} {test}", f"whose {said} is {linked}")
    forms += (f"where {said} is {linked}", f"that have a {said} {test}")  # type: ignore[assignment]
    return Condition(pieces, rng.choice(forms), "", f"have a {said} {test}")


def _compared(rng: random.Random, attribute: Attribute) -> Condition:
    kind, column, said = attribute.meaning.kind, attribute.piece, attribute.said
    drawn = sorted(abs(float(str(cell))) for cell in rng.choices(attribute.known, k=2))
    low, high = (int(number if kind == "year" else float(f"{number:.2g}")) for number in drawn)

    def spoken(number: int) -> str:
        plain = f"{number:,}" if kind != "year" and rng.random() < 0.4 else str(number)
        plain = (
            f"{number // 1000}k"
            if kind == "money" and number and not number % 1000 and rng.random() < 0.4
            else plain
        )
        dressed = {"money": f"${plain}", "percent": f"{plain}%"}.get(kind, plain)
        return rng.choice((plain, dressed))

    draw = rng.random()
    if draw < 0.12:
        test = one_of(rng, "between {} and {}|from {} to {}").format(spoken(low), spoken(high))
        return _with(rng, said, test, sql(column, "between", Value(low), "and", Value(high)))
    if draw < 0.2 and kind != "year":
        sign, word = rng.choice(((">", "above"), ("<", "below")))
        average = sql("( select avg (", column, ") from", TableRef(column.column.table), ")")
        return _with(
            rng, said, f"{word} {one_of(rng, 'average|the average')}", sql(column, sign, average)
        )
    sign = rng.choices(list(_COMPARISONS), (5, 4, 2, 1.5, 4 if kind == "year" else 1))[0]
    words, pieces = one_of(rng, _COMPARISONS[sign]), sql(column, sign, Value(low))
    if kind == "year":
        words = one_of(rng, _MOMENTS[sign])
    elif kind == "whole" and said.endswith("s") and rng.random() < 0.6:
        amount = f"{words.removeprefix('of').strip()} {spoken(low)} {said}".strip()
        return Condition(pieces, f"with {amount}", "", f"have {amount}")
    return _with(rng, said, f"{words} {spoken(low)}", pieces)


def _dated(rng: random.Random, attribute: Attribute) -> Condition:
    pattern = rng.choices(list(_DATE_SPELLINGS), (5, 4, 3, 1))[0]
    spelling = rng.choice(_DATE_SPELLINGS[pattern])
    days = [
        date.fromisoformat(str(c)[:10])
        for c in sorted(rng.choices(attribute.known, k=2), key=sort_key)
    ]
    first, last = (day.strftime(spelling).format(day=day.day) for day in days)
    low, high = (Value(day.strftime(pattern)) for day in days)
    column = [attribute.piece] if pattern == DAY else cut_to(pattern, attribute.piece)
    if low != high and pattern != MONTH_OF_ANY_YEAR and rng.random() < 0.25:
        test = one_of(rng, "between {} and {}|from {} to {}").format(first, last)
        pieces = sql([*column], "between", low, "and", high)
    else:
        sign = rng.choices(list(_MOMENTS), (2 if pattern == DAY else 8, 2, 2, 1, 0.5))[0]
        sign = "=" if pattern == MONTH_OF_ANY_YEAR else sign
        words = one_of(rng, _MOMENTS[sign])
        words = words.replace("in", "on") if pattern == DAY and words.startswith("in") else words
        test, pieces = f"{words} {first}", sql([*column], sign, low)
    if rng.random() < 0.35:
        return _with(rng, attribute.said, test, pieces)
    verb = one_of(rng, "||made |recorded |dated ")
    return Condition(pieces, verb + test, "", f"were {verb}{test}")


def _flagged(rng: random.Random, attribute: Attribute) -> Condition:
    value, said = rng.choice(attribute.known), attribute.said
    pieces = sql(attribute.piece, "=", Value(value))  # type: ignore[arg-type]
    if str(value).lower() in ("no", "n", "0", "false", "f"):
        words = one_of(rng, "that are not {}|which aren't {}|not {}|that were not {}").format(said)
        return Condition(pieces, words, "", f"are not {said}")
    if rng.random() < 0.6:
        return Condition(pieces, "", said, f"are {said}")
    return Condition(
        pieces, one_of(rng, "that are {}|marked as {}").format(said), "", f"are {said}"
    )


def _named(rng: random.Random, attribute: Attribute) -> Condition:
    kind, column, said = attribute.meaning.kind, attribute.piece, attribute.said
    value, other = map(str, rng.choices(attribute.known, k=2))
    draw = rng.random()
    if kind in LABELS and draw < 0.2:
        word = rng.choice(value.split())
        test, pattern = rng.choice(
            (
                ("containing", "%{}%"),
                ("starting with", "{}%"),
                ("ending in", "%{}"),
                ("including", "%{}%"),
            )
        )
        return _with(
            rng, said, f"{test} '{word}'", sql(column, "like", Value(pattern.format(word)))
        )
    spoken = _SPOKEN_CODES.get(
        value, value.lower() if rng.random() < 0.3 and len(value) > 3 else value
    )
    if kind != "category" and rng.random() < 0.15:
        # A name that is absent, or misspelt, is still looked for as it is written.
        cut = rng.randrange(2, max(len(value), 3))
        absent = value[:cut] + value[cut + 1 :], str(value_maker(kind, (), rng)())
        value = spoken = rng.choice(absent)
    pieces = sql(column, "=", Value(value))
    if 0.2 < draw < 0.3:
        words = one_of(rng, "other than|that is not|different from")
        short = one_of(rng, "not in|outside|excluding|except")
        differs = sql(column, "!=", Value(value))
        if kind in GROUPS and rng.random() < 0.6:
            return Condition(differs, f"{short} {spoken}", "", f"are not {spoken}")
        return _with(rng, said, f"{words} {spoken}", differs)
    if 0.3 < draw < 0.38 and other != value:
        spoken, pieces = f"{spoken} or {other}", sql(pieces, "or", column, "=", Value(other))
    if kind == "category" and draw > 0.65:
        return Condition(pieces, "", spoken, f"are {spoken}")
    if kind == "category" and draw > 0.5:
        words = f"{one_of(rng, 'in the|for the|of the')} {spoken} {said}"
        return Condition(pieces, words, "", f"are {words}")
    if kind != "category" and draw > 0.45:
        linking = "in|from|for" if kind in GROUPS else "for|of|from|by|named|called"
        words = f"{one_of(rng, linking)} {spoken}"
        return Condition(pieces, words, "", f"are {words}")
    return _with(
        rng, said, rng.choice((spoken, f"'{spoken}'")) if " or " not in spoken else spoken, pieces
    )
