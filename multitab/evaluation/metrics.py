"""MultiTabQA's table metrics, and execution accuracy. All of them ignore letter case."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence

from multitab.sql.comparison import rounded
from multitab.tables.table import Cell, Table, cell_text, whole

Counts = Counter[str]
"""Scores as counts, which add up over questions and over processes."""

UNITS: dict[str, Callable[[Table], Iterable[Hashable]]] = {
    "row": lambda table: table.rows,
    "column": lambda table: ((name, *table.column(i)) for i, name in enumerate(table.columns)),
    "cell": lambda table: (cell for row in table.rows for cell in row),
}
_DECIMAL = re.compile(r"-?(0|[1-9][0-9]*)\.[0-9]+")


def score(prediction: Table | None, target: Table, *, ordered: bool) -> Counts:
    """One question's counts. A missing prediction is wrong.

    As in the paper, the table metrics leave out a question whose answer is empty.
    """
    target, predicted = _normalize(target), _normalize(prediction or Table((), []))
    counts = Counts(questions=1, execution_matches=int(_same_result(predicted, target, ordered)))
    if target.rows:
        counts.update(table_questions=1, table_matches=int(predicted == target))
        for unit, split in UNITS.items():
            given, wanted = Counter(split(predicted)), Counter(split(target))
            counts[f"{unit}s_predicted"] = given.total()
            counts[f"{unit}s_in_target"] = wanted.total()
            counts[f"{unit}s_right"] = (given & wanted).total()
    return counts


def percentages(counts: Counts) -> dict[str, float]:
    def percent(part: int, whole: int) -> float:
        return 100 * part / whole if whole else 0.0

    metrics = {
        "table_em": percent(counts["table_matches"], counts["table_questions"]),
        "execution_accuracy": percent(counts["execution_matches"], counts["questions"]),
    }
    for unit in UNITS:
        right, given, wanted = (counts[f"{unit}s_{x}"] for x in ("right", "predicted", "in_target"))
        metrics[f"{unit}_precision"] = percent(right, given)
        metrics[f"{unit}_recall"] = percent(right, wanted)
        metrics[f"{unit}_f1"] = percent(2 * right, given + wanted)
    return metrics


def _normalize(table: Table) -> Table:
    columns = tuple("".join(name.lower().split()) for name in table.columns)
    return Table(columns, [tuple(map(_comparable, row)) for row in table.rows])


def _comparable(cell: Cell) -> Cell:
    """Cells are compared as text, as the paper compares them, but 2.0 is 2."""
    if isinstance(cell, str) and _DECIMAL.fullmatch(cell):
        cell = float(cell)
    return None if cell is None else cell_text(whole(rounded(cell))).lower()


def _same_result(prediction: Table, target: Table, ordered: bool) -> bool:
    """Whether some order of the prediction's columns gives the target's rows."""
    width = len(target.columns)
    if len(prediction.columns) != width or len(prediction.rows) != len(target.rows):
        return False
    given, wanted = ([tuple(t.column(i)) for i in range(width)] for t in (prediction, target))
    if ordered:
        return Counter(given) == Counter(wanted)

    def rows(columns: Sequence[tuple[Cell, ...]]) -> Counter[tuple[Cell, ...]]:
        return Counter(zip(*columns, strict=True))

    def completes(placed: list[tuple[Cell, ...]], left: Counter[tuple[Cell, ...]]) -> bool:
        if rows(placed) != rows(wanted[: len(placed)]):
            return False
        return not left or any(completes([*placed, c], left - Counter([c])) for c in left)

    return completes([], Counter(given))
