"""Operators over columns of any length, made of steps over chunks.

Each takes cells and returns row numbers. Nothing here compares cells: it cuts columns into chunks,
and puts together the rows that the model pointed at.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from multitab.chain.asking import Asker
from multitab.prompt.step import MAX_ROWS, Cells, Operator, Step
from multitab.tables.table import Cell

Column = Sequence[Cell]
Rows = list[int]


def chunks(rows: Sequence[int]) -> list[Sequence[int]]:
    return [rows[start : start + MAX_ROWS] for start in range(0, len(rows), MAX_ROWS)]


def _at(column: Column, rows: Sequence[int]) -> Cells:
    return tuple(column[row] for row in rows)


def _pointed(
    ask: Asker, operator: Operator, column: Column, rows: Sequence[int], clause: str, others: Cells
) -> Rows:
    parts = chunks(rows)
    replies = ask([Step(operator, _at(column, part), clause, others) for part in parts])
    return [part[row] for part, reply in zip(parts, replies, strict=True) for row in reply]


def qualifying(ask: Asker, column: Column, clauses: Sequence[str]) -> Rows:
    """The rows that pass their WHERE clause. Each row has its own; most often all are the same."""
    sharing: dict[str, Rows] = {}
    for row, clause in enumerate(clauses):
        sharing.setdefault(clause, []).append(row)
    parts = [(clause, part) for clause, rows in sharing.items() for part in chunks(rows)]
    replies = ask([Step("filter", _at(column, part), clause) for clause, part in parts])
    return sorted(
        part[row] for (_, part), reply in zip(parts, replies, strict=True) for row in reply
    )


def members(ask: Asker, column: Column, others: Column, *, negated: bool = False) -> Rows:
    """The rows whose cell is among the others, or is not."""
    undecided, found = list(range(len(column))), []
    for part in chunks(range(len(others))) or [[]]:
        test = "NOT IN" if negated else "IN"
        pointed = _pointed(ask, "member", column, undecided, test, _at(others, part))
        if negated:
            undecided = pointed
        else:
            found += pointed
            undecided = sorted(set(undecided).difference(pointed))
    return undecided if negated else sorted(found)


def distinct(ask: Asker, column: Column) -> Rows:
    """The first row of each value."""
    rows = _pointed(ask, "distinct", column, range(len(column)), "", ())
    if len(column) <= MAX_ROWS:
        return rows
    if len(rows) <= max(len(column) * 3 // 4, MAX_ROWS):
        return [rows[row] for row in distinct(ask, _at(column, rows))]
    ask.require(len(rows) ** 2 // MAX_ROWS // 2)
    kept: Rows = []
    while rows:
        first = [row for row in rows if row // MAX_ROWS == rows[0] // MAX_ROWS]
        kept += first
        rows = _pointed(ask, "member", column, rows[len(first) :], "NOT IN", _at(column, first))
    return kept


def partners(ask: Asker, column: Column, others: Column) -> list[Rows]:
    """For each row, the rows of the other column that hold the same value."""
    lefts, rights = chunks(range(len(column))), chunks(range(len(others)))
    ask.require(len(column) * len(rights) + len(others) * len(lefts))
    blocks = [(left, right) for left in lefts for right in rights]
    replies = ask([Step("join", _at(column, a), others=_at(others, b)) for a, b in blocks])
    found: list[Rows] = [[] for _ in column]
    for (left, right), reply in zip(blocks, replies, strict=True):
        runs = [list(run) for _, run in groupby(reply, len(left).__gt__)]
        for own, other in zip(runs[::2], runs[1::2], strict=True):
            for row in own:
                found[left[row]] += [right[place - len(left)] for place in other]
    return found


def orders(
    ask: Asker, columns: Sequence[Column], *, descending: bool, limit: int | None = None
) -> list[Rows]:
    """The first rows of each column in sorted order. Equal cells keep their order."""
    clause = "DESC" if descending else ""
    parts = [chunks(range(len(column))) for column in columns]
    wanted = min(MAX_ROWS, MAX_ROWS if limit is None else limit)
    steps = [
        Step("sort", _at(column, part), clause, limit=wanted)
        for column, own in zip(columns, parts, strict=True)
        for part in own
    ]
    replies, results = iter(ask(steps)), []
    for column, own in zip(columns, parts, strict=True):
        runs = [[part[row] for row in next(replies)] for part in own]
        if len(runs) > 1 and wanted <= MAX_ROWS // 2:
            best = [row for run in runs for row in run]
            (order,) = orders(ask, [_at(column, best)], descending=descending, limit=limit)
            runs = [[best[row] for row in order]]
        while len(runs) > 1:
            runs = [run[:limit] for run in _merged_in_pairs(ask, column, runs, clause)]
        results.append(runs[0] if runs else [])
    return results


def _merged_in_pairs(ask: Asker, column: Column, runs: list[Rows], clause: str) -> list[Rows]:
    """The model sorts the heads of two runs. As many rows as one head holds are then settled."""
    half = MAX_ROWS // 2
    merges: list[tuple[Rows, Rows, Rows]] = [
        ([], first, second) for first, second in zip(runs[::2], [*runs[1::2], []], strict=False)
    ]
    while going := [merge for merge in merges if merge[1] and merge[2]]:
        heads = [first[:half] + second[:half] for _, first, second in going]
        replies = ask([Step("sort", _at(column, head), clause, limit=half) for head in heads])
        for (merged, *sides), head, reply in zip(going, heads, replies, strict=True):
            settled = [head[row] for row in reply]
            merged += settled
            for side in sides:
                side[:half] = [row for row in side[:half] if row not in settled]
    return [merged + first + second for merged, first, second in merges]
