"""Putting one query's steps to the model, within a budget."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from multitab.errors import LimitError
from multitab.prompt.step import Reply, Step

MAX_CELLS = 500_000
"""How many cells the model may read for one query."""
_STEPS_AT_ONCE = 128

Solver = Callable[[Sequence[Step]], Iterable[tuple[Reply, float]]]
"""Each step's reply, and its probability."""


class Asker:
    """Asks each distinct step once."""

    def __init__(self, solve: Solver, seconds: float) -> None:
        self._solve, self._seconds = solve, seconds
        self._deadline = time.monotonic() + seconds
        self._replies: dict[Step, Reply] = {}
        self._cells_read = 0
        self.probability = 1.0

    def __call__(self, steps: Sequence[Step]) -> list[Reply]:
        if time.monotonic() > self._deadline:
            raise self._too_slow()
        if fresh := [step for step in dict.fromkeys(steps) if step not in self._replies]:
            self._ask(fresh)
        return [self._replies[step] for step in steps]

    def require(self, cells: int) -> None:
        """Refuse now, if the model would have to read too much."""
        if self._cells_read + cells > MAX_CELLS:
            raise LimitError(
                f"Generate mode reads at most {MAX_CELLS:,} cells for a query, and this one needs "
                "more. Use execute mode, which has no such limit."
            )

    def _ask(self, steps: Sequence[Step]) -> None:
        cells = sum(len(step.cells) + len(step.others) for step in steps)
        self.require(cells)
        self._cells_read += cells
        waiting = iter(steps)
        while batch := list(islice(waiting, _STEPS_AT_ONCE)):
            if time.monotonic() > self._deadline:
                raise self._too_slow()
            for step, (reply, probability) in zip(batch, self._solve(batch), strict=True):
                self._replies[step] = reply
                self.probability *= probability

    def _too_slow(self) -> LimitError:
        return LimitError(
            f"Generating took over {self._seconds:g} s. Use execute mode, or raise the limit."
        )
