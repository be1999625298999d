"""What the model is told about each term and cell beside its text, after TAPAS."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate

from multitab.prompt.query_reading import CLAUSES, Term
from multitab.tables.table import Cell, cell_text, sort_key

Features = list[tuple[int, float]]

MAX_LITERALS = 4
_RELATIONS = ("less", "equal", "greater", "contains", "starts", "ends")
_WIDTHS = {
    "kind": 7,
    "clause": 2 * len(CLAUSES),
    "item": 8,
    "table": 4,
    "literal": MAX_LITERALS,
    "key": 2,
    "relation": MAX_LITERALS * len(_RELATIONS),
    "row digits": 30,
    "last row": 1,
    "lowest": 3,
    "highest": 3,
    "scale": 3,
}
_STARTS = dict(zip(_WIDTHS, accumulate(_WIDTHS.values(), initial=0), strict=False))
FEATURE_COUNT = sum(_WIDTHS.values())
TERM, NAME, TABLE, HEADER, NULL, NUMBER, TEXT = range(_WIDTHS["kind"])


def feature(group: str, index: int = 0, value: float = 1) -> tuple[int, float]:
    """Indexes past a group's width share its last feature."""
    return _STARTS[group] + min(index, _WIDTHS[group] - 1), value


def clause_features(term: Term) -> Features:
    if term.clause is None:
        return []
    return [feature("clause", term.clause + len(CLAUSES) * term.is_nested)]


def row_features(row: int, row_count: int) -> Features:
    digits = f"{(row + 1) % 1000:03}"
    features = [feature("row digits", 10 * place + int(d)) for place, d in enumerate(digits)]
    return [
        *features,
        feature("last row", 0, row + 1 == row_count),
        feature("scale", 0, row / row_count),
    ]


def ranks_of(cells: Sequence[Cell]) -> list[int]:
    """Dense ranks in SQLite's order."""
    ranks = {cell: rank for rank, cell in enumerate(sorted(set(cells), key=sort_key))}
    return [ranks[cell] for cell in cells]


def column_features(
    cells: Sequence[Cell], ranks: Sequence[int], literals: Sequence[str | float]
) -> Iterator[Features]:
    """For each cell: its kind, rank and size in the column, and how it compares to each literal."""
    numbers = [cell for cell in cells if isinstance(cell, int | float) and abs(cell) < 1e300]
    low, high = min(numbers, default=0), max(numbers, default=0)
    first, last = int(None in cells), max(ranks, default=0)
    for cell, rank in zip(cells, ranks, strict=True):
        if cell is None:
            yield [feature("kind", NULL)]
            continue
        is_number = isinstance(cell, int | float)
        features = [feature("kind", NUMBER if is_number else TEXT)]
        features.append(feature("scale", 1, 2 * rank / max(last, 1) - 1))
        if isinstance(cell, int | float) and low <= cell <= high and low < high:
            features.append(feature("scale", 2, 2 * (cell - low) / (high - low) - 1))
        for group, distance in (("lowest", rank - first), ("highest", last - rank)):
            if distance < _WIDTHS[group]:
                features.append(feature(group, distance))
        for slot, literal in enumerate(literals):
            features += [
                feature("relation", slot * len(_RELATIONS) + relation)
                for relation, holds in enumerate(_relations(cell, literal, bool(numbers)))
                if holds
            ]
        yield features


def _relations(cell: Cell, literal: str | float, among_numbers: bool) -> tuple[bool, ...]:
    """The cell against a literal, whatever column or operator the query pairs that with."""
    text = cell_text(cell)
    if isinstance(literal, str) and "%" in literal:
        lower, part = text.lower(), literal.strip("%").lower()
        parts = part in lower, lower.startswith(part), lower.endswith(part)
        return False, text == literal, False, *parts
    if isinstance(cell, int | float):
        try:
            number = float(literal)
        except (ValueError, OverflowError):
            return ()
        return cell < number, cell == number, cell > number
    if among_numbers and not isinstance(literal, str):
        return False, False, True  # SQLite puts text after every number.
    return text < str(literal), text == str(literal), text > str(literal)
