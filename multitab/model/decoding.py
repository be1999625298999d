"""Beam search: the one decoding loop, for tables and for SQL."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from multitab.model import layers
from multitab.model.batches import Packing
from multitab.model.heads import History
from multitab.model.network import Network
from multitab.prompt.encoding import Source

_POSITIONS_PER_BATCH = 3000
_EXAMPLES_PER_BATCH = 32
_HOPELESS = -60
"""A log-probability below which an output is given up."""


class Hypothesis(NamedTuple):
    """An output that the model ended itself. One that runs out of steps is never returned."""

    steps: list[int]
    probability: float


def search(
    network: Network, sources: Sequence[Source], beams: int, margin: float
) -> Iterator[tuple[int, list[Hypothesis]]]:
    """Each source's index and its outputs, best first, as they become ready.

    A search ends when its beams are `margin` below its best output in log-probability.
    """
    batch: list[int] = []
    order = sorted(range(len(sources)), key=lambda index: -len(sources[index]))
    for index in order:
        batch.append(index)
        is_full = len(sources[batch[0]]) * (len(batch) + 1) > _POSITIONS_PER_BATCH
        if is_full or len(batch) == _EXAMPLES_PER_BATCH or index == order[-1]:
            found = _search_batch(network, [sources[member] for member in batch], beams, margin)
            yield from zip(batch, found, strict=True)
            batch = []


class _Cache:
    """The decoder's own keys and values, as [example * beam, step, width] for each layer."""

    def __init__(self, heads: int) -> None:
        self._heads = heads
        self._layers: dict[int, layers.KeysValues] = {}

    def attend(self, layer: int, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        keys, values = key[:, None], value[:, None]
        if past := self._layers.get(layer):
            keys, values = torch.cat([past[0], keys], 1), torch.cat([past[1], values], 1)
        self._layers[layer] = keys, values
        return layers.attend(self._heads, query[:, None], keys, values)[:, 0]

    def keep(self, rows: Tensor) -> None:
        self._layers = {
            layer: (keys.index_select(0, rows), values.index_select(0, rows))
            for layer, (keys, values) in self._layers.items()
        }


@torch.inference_mode()
def _search_batch(
    network: Network, sources: Sequence[Source], beams: int, margin: float
) -> list[list[Hypothesis]]:
    head, device = network.head, network.device
    reading = network.read(sources)
    cache = _Cache(network.bart.config.decoder_attention_heads)
    found: list[list[Hypothesis]] = [[] for _ in sources]
    examples = torch.arange(len(sources), device=device)
    outputs = torch.full((len(sources), 1, 1), head.end, device=device)
    totals = torch.zeros(len(sources), 1, device=device)
    best = torch.full((len(sources),), -torch.inf, device=device)
    limits = torch.tensor([source.max_steps for source in sources], device=device)
    history = None

    for step in range(int(limits.max())):
        choices, width = outputs[..., -1], totals.shape[1]
        history = head.advance(reading.memory, history, choices)
        hidden = layers.decode(
            network.bart.model,
            head.embed(reading.memory, choices).flatten(0, 1),
            choices.new_full((choices.numel(),), step),
            Packing([width] * len(choices), device),
            cache.attend,
            reading.cross,
            reading.mask,
        )
        with network.full_precision():
            scores = head.scores(reading.memory, hidden.unflatten(0, choices.shape), history)
        extended = (totals[..., None] + scores.log_softmax(-1)).flatten(1)
        totals, picked = extended.topk(min(beams, extended.shape[1]))
        parents, choices = picked // scores.shape[-1], picked % scores.shape[-1]
        outputs = torch.cat([outputs.take_along_dim(parents[..., None], 1), choices[..., None]], -1)

        ended = (choices == head.end) & totals.isfinite()
        for row, beam in ended.nonzero().tolist():
            output = Hypothesis(outputs[row, beam, 1:-1].tolist(), totals[row, beam].exp().item())
            found[examples[row]].append(output)
        best = torch.maximum(best, totals.masked_fill(~ended, -torch.inf).amax(1))
        is_hopeless = totals < (best[:, None] - margin).clamp(min=_HOPELESS)
        is_last = limits[examples, None] == step + 1
        totals = totals.masked_fill(ended | is_hopeless | is_last, -torch.inf)

        going = totals.isfinite().any(1).nonzero()[:, 0]
        if len(going) == 0:
            break
        rows = (parents[going] + going[:, None] * width).flatten()
        cache.keep(rows)
        last, seen = (x.flatten(0, 1)[rows] for x in (history.last, history.seen))
        history = History(*(x.unflatten(0, (len(going), -1)) for x in (last, seen)))
        if len(going) < len(examples):
            reading = reading.of_examples(going)
            examples, outputs, totals, best = (x[going] for x in (examples, outputs, totals, best))
    return [sorted(outputs, key=lambda output: -output.probability) for outputs in found]
