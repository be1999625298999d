"""The contract between an encoding and the network."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import ClassVar, Generic, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from multitab.errors import MultiTabError
from multitab.prompt.step import Step
from multitab.tables.database import Database
from multitab.tables.table import SourceCell, Table

MAX_POSITIONS = 1024
BOS, EOS = 0, 2
"""BART's ids for `<s>` and `</s>`."""
END = 0
"""The symbol that ends the output of every pointing encoding."""
NO_GROUP = -1

Output = TypeVar("Output", covariant=True)


class Link(IntEnum):
    """Ways in which positions belong together. Each steers some attention heads."""

    ROW = 0
    """The cells of one row; in a schema, the columns of one table."""
    COLUMN = 1
    """A column, with its values and mentions; in a schema, also the keys that refer to it."""
    VALUE = 2
    """Equal values or words."""


class UnteachableError(MultiTabError):
    """An encoding cannot express an example's answer."""


@dataclass(frozen=True)
class Example:
    """A query over some tables, and what the model should learn to write for it."""

    query: str
    database: Database
    sql: str | None = None
    answer: Table | None = None
    step: Step | None = None
    """If given, what is taught in place of the query."""


@dataclass
class Source:
    """What the encoder reads: a sequence of positions, each the mean of some tokens."""

    tokens: list[Sequence[int]] = field(default_factory=list)
    places: list[int] = field(default_factory=list)
    """BART's position id for each."""
    features: list[Sequence[tuple[int, float]]] = field(default_factory=list)
    """Sparse values that the network adds to each embedding."""
    groups: list[tuple[int, int, int]] = field(default_factory=list)
    """For each `Link`, the group that the position is in."""
    spans: list[tuple[int, int]] = field(default_factory=list)
    """Runs of positions that the decoder can point at."""
    ranks: list[int] = field(default_factory=list)
    """Each span's rank within its column, or -1 if it is not a cell."""
    max_steps: int = MAX_POSITIONS
    """An output that has not ended after this many steps is given up."""
    allowed: Callable[[Sequence[int]], Sequence[int]] | None = None
    """The choices that may follow an output's first steps. By default, any."""

    def __len__(self) -> int:
        return len(self.tokens)

    def add(
        self,
        tokens: Sequence[int],
        features: Sequence[tuple[int, float]] = (),
        *,
        row: int = NO_GROUP,
        column: int = NO_GROUP,
        value: int = NO_GROUP,
        place: int | None = None,
    ) -> None:
        self.places.append(len(self.tokens) if place is None else place)
        self.tokens.append(tokens)
        self.features.append(features)
        self.groups.append((row, column, value))

    def add_each(self, tokens: Iterable[int], *features: tuple[int, float], **groups: int) -> None:
        """One position for each token."""
        for token in tokens:
            self.add((token,), features, **groups)

    def close_span(self, start: int, rank: int = -1) -> None:
        self.spans.append((start, len(self.tokens)))
        self.ranks.append(rank)

    def dense_features(self, width: int) -> NDArray[np.float32]:
        dense = np.zeros((len(self), width), np.float32)
        for position, features in enumerate(self.features):
            for feature, value in features:
                dense[position, feature] = value
        return dense


Target = list[Sequence[int]]
"""For each output step, the choices that are right. The first is fed back to the decoder.

With `symbols`, choice `i` is symbol `i`, and choice `len(symbols) + j` points at span `j`.
Without, choices are BART's tokens.
"""


class Prompt(Protocol, Generic[Output]):
    """One query and its tables, encoded. It translates between answers and output steps."""

    version: ClassVar[int]
    """Changes whenever weights trained on the earlier form would no longer fit."""
    symbols: ClassVar[tuple[str, ...]]
    """The closed output vocabulary; empty if the model writes BART's tokens."""
    feature_count: ClassVar[int]
    source: Source
    notes: list[str]

    def __init__(self, query: str, database: Database, tokenizer: Tokenizer) -> None: ...

    def target(self, example: Example) -> Target: ...

    def read(self, steps: Sequence[int]) -> Output:
        """What a finished output says, given without its end marker."""

    def evidence(self, steps: Sequence[int]) -> list[SourceCell]:
        """The source cells that an output points at."""


class Tokenizer(Protocol):
    def encode(self, text: str) -> Sequence[int]: ...

    def decode(self, tokens: Sequence[int]) -> str: ...
