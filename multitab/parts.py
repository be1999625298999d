"""A model's parts, each loaded when first needed and run by one thread at a time."""

from __future__ import annotations

import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from multitab.errors import ModelError
from multitab.model.folder import Task
from multitab.prompt.encoding import Source
from multitab.prompt.step import Reply, Step

if TYPE_CHECKING:
    from multitab.model.decoding import Hypothesis
    from multitab.model.network import Network
    from multitab.model.stepping import Stepper

BEAMS: dict[Task, int] = {"sql": 6, "table": 3}
_MARGINS: dict[Task, float] = {"sql": 4, "table": 3}


class Parts:
    def __init__(self, parts: Mapping[Task, Path | Network], device: str | None = None) -> None:
        self._parts, self._device = dict(parts), device
        self._stepper: Stepper | None = None
        self._turn = threading.RLock()  # Searches would only slow each other, and add up memory.

    def __contains__(self, task: Task) -> bool:
        return task in self._parts

    def __getitem__(self, task: Task) -> Network:
        if task not in self._parts:
            written, mode = ("SQL", "generate") if task == "sql" else ("tables", "execute")
            raise ModelError(f"This model was not trained to write {written}. Use {mode} mode.")
        if isinstance(part := self._parts[task], Path):
            from multitab.model.loading import load_for_answering

            with self._turn:
                if self._parts[task] is part:
                    self._parts[task] = load_for_answering(part, self._device)
            return self[task]
        return part

    def search(self, task: Task, sources: Sequence[Source]) -> list[list[Hypothesis]]:
        from multitab.model.decoding import search

        with self._turn:
            return search(self[task], sources, BEAMS[task], _MARGINS[task])

    def solve(self, steps: Sequence[Step]) -> list[tuple[Reply, float]]:
        from multitab.model.stepping import Stepper

        with self._turn:
            self._stepper = self._stepper or Stepper(self["table"])
            return self._stepper(steps)
