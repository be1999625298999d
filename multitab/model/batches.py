"""Sources and targets as tensors."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from multitab.prompt.encoding import NO_GROUP, Source, Target

_POSITIONS_PER_BATCH, _SOURCES_PER_BATCH = 4000, 64


def alike_batches(sources: Sequence[Source]) -> Iterator[list[int]]:
    """The sources' indexes, in batches of similar length."""
    order = sorted(range(len(sources)), key=lambda index: -len(sources[index]))
    while order:
        size = min(max(_POSITIONS_PER_BATCH // len(sources[order[0]]), 1), _SOURCES_PER_BATCH)
        yield order[:size]
        del order[:size]


class Packing:
    """Moves between packed rows, which linear layers use, and the padding that attention needs."""

    def __init__(self, lengths: Sequence[int], device: torch.device) -> None:
        self._lengths = lengths
        sizes = torch.tensor(lengths, device=device)
        self.mask = torch.arange(max(lengths), device=device) < sizes[:, None]
        self._real = self.mask.flatten().nonzero()[:, 0]
        self.rows = (self.mask.flatten().cumsum(0) - 1).clamp_(min=0).view_as(self.mask)
        """[example, position]: its packed row. Padding has the last real row before it."""
        self._is_full = min(lengths) == max(lengths)

    def parts(self, most: int) -> Iterator[tuple[slice, slice, Packing]]:
        """Runs of whole examples, of about `most` rows: their examples, rows and packing."""
        first = start = rows = 0
        for count, length in enumerate(self._lengths, 1):
            rows += length
            if rows >= most or count == len(self._lengths):
                packing = Packing(self._lengths[first:count], self.mask.device)
                yield slice(first, count), slice(start, start + rows), packing
                first, start, rows = count, start + rows, 0

    def pad(self, packed: Tensor) -> Tensor:
        """Padding repeats the last real row, and must be masked."""
        padded = packed if self._is_full else packed.index_select(0, self.rows.flatten())
        return padded.unflatten(0, self.mask.shape)

    def pack(self, padded: Tensor) -> Tensor:
        rows = padded.flatten(0, 1)
        return rows if self._is_full else rows.index_select(0, self._real)


@dataclass
class SourceBatch:
    packing: Packing
    tokens: Tensor
    offsets: Tensor
    """Where each position's tokens start."""
    places: Tensor
    features: Tensor
    groups: Tensor
    """[example, position, link]"""
    spans: Tensor
    """[example, span, (start, end)]; padding is (0, 0)."""
    ranks: Tensor

    @classmethod
    def of(cls, sources: Sequence[Source], feature_count: int, device: torch.device) -> SourceBatch:
        def tensor(values: object) -> Tensor:
            return torch.from_numpy(np.array(values, np.int64)).to(device)

        bags = [bag for source in sources for bag in source.tokens]
        features = np.concatenate([source.dense_features(feature_count) for source in sources])
        return cls(
            packing=Packing([len(source) for source in sources], device),
            tokens=tensor(list(chain.from_iterable(bags))),
            offsets=tensor(np.cumsum([0, *map(len, bags[:-1])])),
            places=tensor([place for source in sources for place in source.places]),
            features=torch.from_numpy(features).to(device),
            groups=pad_sequence([tensor(s.groups) for s in sources], True, NO_GROUP),
            spans=pad_sequence([tensor(s.spans).view(-1, 2) for s in sources], True),
            ranks=pad_sequence([tensor(s.ranks) for s in sources], True, -1),
        )


@dataclass
class TargetBatch:
    packing: Packing
    choices: Tensor
    """[example, step]: what is fed back to the decoder."""
    right: Tensor
    """[(packed step, choice), pair]: every choice that counts as right."""

    @classmethod
    def of(cls, targets: Sequence[Target], device: torch.device) -> TargetBatch:
        firsts = [torch.tensor([step[0] for step in target], device=device) for target in targets]
        steps = enumerate(chain.from_iterable(targets))
        right = [(index, choice) for index, step in steps for choice in step]
        return cls(
            Packing([len(target) for target in targets], device),
            pad_sequence(firsts, batch_first=True),
            torch.tensor(right, device=device).T,
        )
