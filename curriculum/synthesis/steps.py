"""Random steps, over the cells of a given column."""

from __future__ import annotations

import random
from collections.abc import Sequence
from itertools import combinations_with_replacement

from multitab.chain.arithmetic import count_step, digit_step
from multitab.chain.expressions import where
from multitab.chain.relation import as_one_cell
from multitab.prompt.step import Cells, Operator, Step
from multitab.tables.table import Cell, cell_text

_DIGIT_PAIRS = [*combinations_with_replacement(range(10), 2), *((9, -d) for d in range(1, 10))]
_SIGNS = ("=", "=", "=", "!=", "<", ">", "<=", ">=")


def random_step(
    operator: Operator, column: Sequence[Cell], max_rows: int, rng: random.Random
) -> Step:
    if operator == "add":
        return digit_step(*rng.choice(_DIGIT_PAIRS))
    if operator == "count":
        return count_step(rng.randint(0, max_rows))
    pool = _varied(column, max_rows, rng)
    if operator == "distinct" or (operator in ("join", "member") and rng.random() < 0.3):
        pool = [as_one_cell([cell]) for cell in pool]
    cells = _drawn(pool, max_rows, rng)
    if operator == "filter":
        clause = _clause(rng.choice(cells if rng.random() < 0.75 else pool), rng)
        return Step(operator, cells if clause else (1,) * len(cells), clause)
    if operator == "sort":
        return Step(operator, cells, rng.choice(("", "DESC")))
    if operator == "distinct":
        return Step(operator, cells)
    if rng.random() < 0.5:  # Chunks of long tables share few values, or none.
        shared = rng.sample(cells, min(len(cells), rng.choice((0, 0, 1, 1, 2, 4))))
        pool = [cell for cell in pool if cell not in cells] or [
            f"{cell_text(cell)}0" for cell in cells
        ]
        mixed = [*_drawn(pool, max_rows, rng)[len(shared) :], *shared]
        others = tuple(rng.sample(mixed, len(mixed)))
    else:
        others = _drawn(pool[: rng.randint(1, 2 * max_rows)] + list(cells), max_rows, rng)
    if operator == "join":
        return Step(operator, cells, others=others)
    return Step(operator, cells, rng.choice(("IN", "NOT IN")), others * (rng.random() > 0.02))


def _varied(column: Sequence[Cell], max_rows: int, rng: random.Random) -> list[Cell]:
    """The column's values, often with more like them, and sometimes with NULLs."""
    pool = list(dict.fromkeys(column))
    known = [cell for cell in pool if cell is not None] or [0]
    for _ in range(rng.choice((0, max_rows, 3 * max_rows))):
        cell = rng.choice(known)
        if isinstance(cell, int | float):
            pool.append(round(cell + rng.randint(-2 * max_rows, 2 * max_rows), 6))
        else:
            pool.append(
                f"{cell_text(cell)[: rng.randint(1, 12)]}{cell_text(rng.choice(known))[-3:]}"
            )
    pool += [None] * rng.choice((0, 0, 0, 0, 0, 1, len(pool) // 4))
    return rng.sample(pool, len(pool))


def _drawn(pool: Sequence[Cell], max_rows: int, rng: random.Random) -> Cells:
    size = rng.choice((max_rows, rng.randint(1, max_rows), rng.randint(1, max_rows // 3 + 1)))
    if rng.random() < 0.45:
        cells = rng.sample(pool, min(size, len(pool)))
    else:
        cells = rng.choices(pool[: rng.choice((1, 2, 3, 5, 10, 20, 50, 200))], k=size)
    if rng.random() < 0.2:
        cells.sort(key=cell_text)
    return tuple(cells)


def _clause(value: Cell, rng: random.Random) -> str:
    draw = rng.random()
    if draw < 0.04:
        return ""
    if draw < 0.14 or (value is None and draw < 0.8):
        return where(rng.choice(("IS", "IS NOT", "IS NOT")), None)
    word = rng.choice(cell_text(value).split() or [""])
    if draw < 0.32 and word.isalnum():
        text = cell_text(value).replace("%", "").replace("_", "")
        pattern = rng.choice((f"%{word}%", f"%{word[1:3]}%", f"{text[:2]}%", f"%{text[-1:]}"))
        return where(rng.choice(("LIKE", "LIKE", "NOT LIKE")), pattern)
    if isinstance(value, int | float) and rng.random() < 0.3:
        value = rng.choice((round(value + rng.uniform(-3, 3), 4), int(float(f"{value:.1g}"))))
    return where(rng.choice(_SIGNS), value)
