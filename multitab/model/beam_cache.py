"""The decoder's keys and values during a search."""

from __future__ import annotations

import torch
from torch import Tensor

from multitab.model.attention import by_head


class BeamCache:
    """Holds the steps of the live beams alone, in the order of their packed rows."""

    def __init__(self, heads: int) -> None:
        self._heads = heads
        self._layers: dict[int, Tensor] = {}
        """[keys and values, beam, head, step, width of a head]"""

    def attend(self, layer: int, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        steps = by_head(torch.stack([key, value])[:, :, None], self._heads)
        if layer in self._layers:
            steps = torch.cat([self._layers[layer], steps], 3)
        self._layers[layer] = steps
        # One query for each beam is too little for a matrix product to repay its setting up.
        keys, values = steps
        query = by_head(query[:, None], self._heads) * keys.shape[-1] ** -0.5
        weights = (query * keys).sum(-1).softmax(-1)
        return (weights[..., None] * values).sum(-2).flatten(1)

    def follow(self, parents: Tensor) -> None:
        """Each new beam takes over the steps of its parent, a row of the last step."""
        if parents.tolist() != list(range(self._layers[0].shape[1])):
            for layer, steps in self._layers.items():
                self._layers[layer] = steps.index_select(1, parents)
