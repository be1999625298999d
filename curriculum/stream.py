"""An endless, resumable stream of training batches."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from curriculum.lessons import Lesson
from multitab.errors import MultiTabError, SourceError
from multitab.prompt.encoding import Example, Source, Target

BATCHES_PER_POOL = 16

Encode = Callable[[Example], tuple[Source, Target]]


class Batch(NamedTuple):
    sources: Sequence[Source]
    targets: Sequence[Target]
    origins: Sequence[tuple[int, int]]
    """Each example's lesson and its index there."""


class BatchStream:
    """Batch n depends only on the seed, the rank and n, so a resumed run repeats an unbroken one.

    Examples are drawn a pool at a time and sorted by length, so that a batch's are alike. Each
    lesson is gone through in shuffled epochs, which the ranks share out. An example that cannot
    be encoded is left out, which makes its pool's batches a little smaller.
    """

    def __init__(
        self,
        lessons: Sequence[Lesson],
        encode: Encode,
        *,
        batch_size: int,
        length: int,
        seed: int,
        rank: int = 0,
        world_size: int = 1,
    ) -> None:
        self._lessons = lessons
        self._encode = encode
        self._pool_size = batch_size * BATCHES_PER_POOL * world_size
        self._length = length
        self._seed = seed
        self._rank, self._world_size = rank, world_size
        self._position = 0

    def __len__(self) -> int:
        return self._length

    def state_dict(self) -> dict[str, int]:
        return {"position": self._position}

    def load_state_dict(self, state: dict[str, int]) -> None:
        self._position = state["position"]

    def __iter__(self) -> Iterator[Batch]:
        while self._position < self._length:
            pool, done = divmod(self._position, BATCHES_PER_POOL)
            for batch in self._pool(pool)[done : done + self._length - self._position]:
                self._position += 1
                yield batch

    def _draws(self, pool: int) -> Iterator[tuple[int, int]]:
        """The pool's examples, each as a lesson and the count of earlier draws from it."""
        weights = list(accumulate(lesson.weight for lesson in self._lessons))
        bounds = [0, *(round(self._pool_size * weight / weights[-1]) for weight in weights)]
        for lesson, (start, end) in enumerate(pairwise(bounds)):
            for draw in range(pool * (end - start), (pool + 1) * (end - start)):
                yield lesson, draw

    def _pool(self, pool: int) -> list[Batch]:
        encoded = []
        draws = list(self._draws(pool))[self._rank :: self._world_size]
        for number, draw in draws:
            lesson = self._lessons[number]
            epoch, place = divmod(draw, size := len(lesson))
            index = int(_shuffled(size, self._seed, number, epoch)[place])
            with suppress(MultiTabError):
                example = lesson.draw(index, random.Random(f"{self._seed} {number} {draw}"))
                encoded.append((*self._encode(example), (number, index)))
        if len(encoded) < BATCHES_PER_POOL // 4:
            raise SourceError(
                f"Only {len(encoded)} of {len(draws)} examples can be taught. Check that their SQL "
                "runs, that their tables fit, and that the lessons suit the encoding."
            )
        encoded.sort(key=lambda example: len(example[0]))
        cuts = [len(encoded) * part // BATCHES_PER_POOL for part in range(BATCHES_PER_POOL + 1)]
        parts = [encoded[start : max(end, start + 1)] for start, end in pairwise(cuts)]
        # Every rank shuffles alike, so that at each step all have batches of a similar length.
        random.Random(f"{self._seed} {pool}").shuffle(parts)
        return [Batch(*zip(*part, strict=True)) for part in parts]


@lru_cache(maxsize=32)
def _shuffled(size: int, *seed: int) -> np.ndarray:
    return np.random.default_rng(seed).permutation(size)
