"""The decoder's keys and values during a search."""

from __future__ import annotations

import torch
from torch import Tensor
from torch.nn import functional as F

from multitab.model.attention import attend
from multitab.model.batches import Packing

_FIRST_ROOM = 32


class BeamCache:
    """Each example's beams share one list of steps, and a mask says which are a beam's own.

    So nothing is copied when beams branch or die.
    """

    def __init__(self, heads: int, examples: int, device: torch.device) -> None:
        self._heads = heads
        self._layers: dict[int, Tensor] = {}
        """[keys and values, example, step, width]"""
        self._is_own = torch.zeros(examples, 1, 0, dtype=torch.bool, device=device)
        """[example, beam, step]"""

    def begin_step(self, packing: Packing) -> None:
        examples, beams = packing.mask.shape
        newest = torch.eye(beams, dtype=torch.bool, device=packing.mask.device)
        self._is_own = torch.cat([self._is_own, newest.expand(examples, -1, -1)], 2)
        self._packing = packing

    def attend(self, layer: int, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        packing, (examples, beams, end) = self._packing, self._is_own.shape
        if layer not in self._layers:
            self._layers[layer] = key.new_empty(2, examples, _FIRST_ROOM, key.shape[1])
        if end > self._layers[layer].shape[2]:
            self._layers[layer] = F.pad(self._layers[layer], (0, 0, 0, end))
        keys, values = self._layers[layer][:, :, :end]
        keys[:, -beams:], values[:, -beams:] = packing.pad(key), packing.pad(value)
        mask = self._is_own[:, None]
        return packing.pack(attend(self._heads, packing.pad(query), keys, values, mask))

    def follow(self, parents: Tensor) -> None:
        """Each new beam takes over its parent's steps."""
        self._is_own = self._is_own.take_along_dim(parents[..., None], 1)

    def keep_examples(self, examples: Tensor) -> None:
        self._is_own = self._is_own[examples]
        self._layers = {n: held.index_select(1, examples) for n, held in self._layers.items()}
