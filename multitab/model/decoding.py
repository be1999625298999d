"""Beam search: the one decoding loop, for tables and for SQL."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from multitab.model.batches import Packing, alike_batches
from multitab.model.beam_cache import BeamCache
from multitab.model.heads import History
from multitab.model.lanes import in_lanes
from multitab.model.network import Network
from multitab.prompt.encoding import Source

_IDLE_SHARE = 0.3
"""Finished examples stay in a batch up to this share, since removing them copies the rest."""
_HOPELESS = -60
"""A log-probability below which an output is given up, unless it is the only beam."""


class Hypothesis(NamedTuple):
    """An output that the model ended itself. One that runs out of steps is never returned."""

    steps: list[int]
    probability: float


def search(
    network: Network, sources: Sequence[Source], beams: int, margin: float
) -> list[list[Hypothesis]]:
    """Each source's outputs, best first.

    A beam is dropped when it is `margin` below the best beam or output in log-probability.
    """

    def search_batch(batch: list[int]) -> list[list[Hypothesis]]:
        return _search_batch(network, [sources[member] for member in batch], beams, margin)

    batches = list(alike_batches(sources))
    found = in_lanes(search_batch, batches, network.device)
    by_index = dict(zip(chain(*batches), chain(*found), strict=True))
    return [by_index[index] for index in range(len(sources))]


def _forbidden(
    sources: Sequence[Source], outputs: Tensor, totals: Tensor, scores: Tensor
) -> Tensor:
    """[example, beam, choice]: what would make a live beam's output malformed."""
    forbidden = np.zeros(scores.shape, bool)
    written = outputs[..., 1:].tolist()
    for example, beam in totals.isfinite().nonzero().tolist():
        if allowed := sources[example].allowed:
            forbidden[example, beam] = True
            forbidden[example, beam, allowed(written[example][beam])] = False
    return torch.from_numpy(forbidden).to(scores.device)


@torch.inference_mode()
def _search_batch(
    network: Network, sources: Sequence[Source], beams: int, margin: float
) -> list[list[Hypothesis]]:
    head, device = network.head, network.device
    reading = network.read(sources)
    cache = BeamCache(network.bart.decoder_heads)
    found: list[list[Hypothesis]] = [[] for _ in sources]
    examples = torch.arange(len(sources), device=device)
    outputs = torch.full((len(sources), 1, 1), head.end, device=device)
    totals = torch.zeros(len(sources), 1, device=device)
    best = torch.full((len(sources), 1), -torch.inf, device=device)
    limits = torch.tensor([source.max_steps for source in sources], device=device)
    is_constrained = any(source.allowed for source in sources)
    history, counts = None, [1] * len(sources)

    for step in range(int(limits.max())):
        choices, packing = outputs[..., -1], Packing(counts, device)
        history = head.advance(reading.memory, history, choices)
        hidden = network.bart.decode(
            packing.pack(head.embed(reading.memory, choices)),
            choices.new_full((1,), step),
            packing,
            cache.attend,
            reading.cross,
            reading.bias,
        )
        with network.full_precision():
            scores = head.scores(reading.memory, packing.pad(hidden), history)
        if is_constrained:
            going = [sources[example] for example in examples.tolist()]
            scores = scores.masked_fill(_forbidden(going, outputs, totals, scores), -torch.inf)
        extended = (totals[..., None] + scores.log_softmax(-1)).flatten(1)
        totals, picked = extended.topk(min(beams, extended.shape[1]))
        choice_count = scores.shape[-1]

        floor = torch.maximum(best, totals[:, :1]) - margin
        is_kept = totals.isfinite() & (
            totals >= floor.clamp(min=_HOPELESS if beams > 1 else None, max=0)
        )
        ended = is_kept & (picked % choice_count == head.end)
        for row, beam in ended.nonzero().tolist():
            steps = outputs[row, picked[row, beam] // choice_count, 1:].tolist()
            found[examples[row]].append(Hypothesis(steps, totals[row, beam].exp().item()))
            best[row] = best[row].maximum(totals[row, beam])
        is_live = is_kept & ~ended & (limits[examples, None] > step + 1)
        counts = is_live.sum(1).tolist()
        if not any(counts):
            break

        totals, order = totals.masked_fill(~is_live, -torch.inf).topk(max(counts))
        picked = picked.gather(1, order)
        parents, choices = picked // choice_count, picked % choice_count
        cache.follow(packing.rows.gather(1, parents)[totals.isfinite()])
        rows = torch.arange(len(counts), device=device)[:, None]
        if counts.count(0) > _IDLE_SHARE * len(counts):
            rows, counts = is_live.any(1).nonzero(), [count for count in counts if count]
            reading = reading.of_examples(kept := rows[:, 0])
            examples, totals, best = examples[kept], totals[kept], best[kept]
            parents, choices = parents[kept], choices[kept]
        outputs = torch.cat([outputs[rows, parents], choices[..., None]], -1)
        history = History(history.last[rows, parents], history.seen[rows, parents])
    return [sorted(outputs, key=lambda output: -output.probability) for outputs in found]
