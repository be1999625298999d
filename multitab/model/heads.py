"""How decoder states become choices, and choices become the decoder's next input."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from typing import Self, cast

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from multitab.model.bart import Bart
from multitab.model.batches import SourceBatch
from multitab.model.linear import Linear
from multitab.prompt.encoding import END, EOS, NO_GROUP, Link

_RELATIONS = len(Link) + 2
"""The links, identity, and "is in a row that holds the same value"."""
_ORDERS = 3
"""Stored, ascending and descending."""


@dataclass
class Memory:
    """What a head keeps about each example's spans. Every field is [example, span, ...]."""

    real: Tensor
    groups: Tensor
    inputs: Tensor
    words: Tensor
    keys: Tensor
    precedes: Tensor
    """[example, span i, order * span j]: whether i comes before j in j's column."""

    def of_examples(self, examples: Tensor) -> Self:
        return replace(self, **{f.name: getattr(self, f.name)[examples] for f in fields(self)})


@dataclass
class History:
    """What the decoder has pointed at, for each [example, row]."""

    last: Tensor
    """The latest span, or -1."""
    seen: Tensor
    """[..., span, relation]: whether any span pointed at so far has this relation to each."""


class PointerHead(nn.Module):
    """Chooses among a few symbols and the source's spans, such as cells and column names.

    A span's score has three parts: its match with the decoder's state; its relations to spans
    already pointed at; and a penalty for each matching cell that precedes it in its column, in an
    order that the decoder chooses. The last lets "the next row that qualifies" be learned once
    for tables of any length.
    """

    end = END

    def __init__(self, width: int, feature_count: int, symbol_embeddings: Tensor) -> None:
        super().__init__()
        key_width = width // 3
        self.features = nn.Parameter(torch.randn(feature_count, width) * 0.01)
        self.symbol_inputs = nn.Parameter(symbol_embeddings.float().clone())
        self.symbol_outputs = nn.Parameter(symbol_embeddings.float().clone())
        self.query = nn.Linear(width, key_width)
        self.key = nn.Linear(width, key_width)
        self.feedback = nn.Linear(width, width)
        self.gates = nn.Linear(width, 2 * _RELATIONS + _ORDERS + 2)
        nn.init.zeros_(self.gates.weight)
        nn.init.zeros_(self.gates.bias)

    def describe(self, source: SourceBatch) -> Tensor:
        return source.features @ self.features

    def remember(self, source: SourceBatch, words: Tensor, encoded: Tensor) -> Memory:
        starts, ends = source.spans.unbind(-1)
        positions = torch.arange(source.groups.shape[1], device=starts.device)
        inside = (starts[..., None] <= positions) & (positions < ends[..., None])
        pooling = inside / (ends - starts).clamp(min=1)[..., None]
        words = pooling @ source.packing.pad(words).float()
        states = _normalize(pooling @ source.packing.pad(encoded).float())
        groups = torch.take_along_dim(source.groups, starts[..., None], 1)
        return Memory(
            real=ends > starts,
            groups=groups,
            inputs=words + 0.05 * self.feedback(states),
            words=words,
            keys=self.key(states),
            precedes=_precedence(groups[..., Link.COLUMN], source.ranks),
        )

    def embed(self, memory: Memory, choices: Tensor) -> Tensor:
        symbols = self.symbol_inputs.expand(len(choices), -1, -1)
        return torch.take_along_dim(torch.cat([symbols, memory.inputs], 1), choices[..., None], 1)

    def history_of(self, memory: Memory, choices: Tensor) -> History:
        """The history at each step of known outputs, given as the decoder's inputs."""
        spans = choices - len(self.symbol_inputs)
        steps = torch.arange(choices.shape[1], device=choices.device)
        latest = torch.where(spans >= 0, steps, 0).cummax(1).values
        last = spans.gather(1, latest).clamp(min=-1)
        return History(last, _relations(memory, last).cumsum(1, dtype=torch.int16) > 0)

    def advance(self, memory: Memory, history: History | None, choices: Tensor) -> History:
        """The history of each beam after one more choice."""
        spans = choices - len(self.symbol_inputs)
        last = torch.where(spans >= 0, spans, history.last if history else -1)
        related = _relations(memory, last)
        return History(last, related | history.seen if history else related)

    def scores(self, memory: Memory, hidden: Tensor, history: History) -> Tensor:
        """Logits as [example, row, symbols then spans]."""
        hidden = hidden.float()
        state = _normalize(hidden)
        recall, order, prior = self.gates(state).split([2 * _RELATIONS, _ORDERS + 1, 1], -1)
        related = torch.cat([_relations(memory, history.last), history.seen], -1).float()
        spans = (
            hidden @ memory.words.mT
            + self.query(state) @ memory.keys.mT / memory.keys.shape[-1] ** 0.5
            + (related @ recall[..., None])[..., 0]
            + prior
        )
        if memory.precedes.numel():
            ahead = (F.softplus(spans) @ memory.precedes).unflatten(-1, (_ORDERS, -1))
            spans = spans - (ahead * (0.25 * order).softmax(-1)[..., 1:, None]).sum(2)
        spans = spans.masked_fill(~memory.real[:, None], -torch.inf)
        return torch.cat([hidden @ self.symbol_outputs.T, spans], -1)


class TokenHead(nn.Module):
    """BART's own output layer: every choice is a token."""

    end = EOS

    def __init__(self, bart: Bart) -> None:
        super().__init__()
        self._embed = lambda tokens: bart.shared(tokens) * bart.embed_scale
        self.output = Linear(bart.shared.weight, bart.final_logits_bias[0])
        self.output.register_parameter("weight", cast("nn.Parameter", bart.shared.weight))
        self.output.bias.requires_grad = False

    def describe(self, source: SourceBatch) -> float:
        return 0

    def remember(self, source: SourceBatch, words: Tensor, encoded: Tensor) -> Memory:
        return Memory(*[source.ranks] * len(fields(Memory)))

    def embed(self, memory: Memory, choices: Tensor) -> Tensor:
        return self._embed(choices)

    def history_of(self, memory: Memory, choices: Tensor) -> History:
        return History(choices, choices)

    def advance(self, memory: Memory, history: History | None, choices: Tensor) -> History:
        return History(choices, choices)

    def scores(self, memory: Memory, hidden: Tensor, history: History) -> Tensor:
        return self.output(hidden.flatten(0, -2)).unflatten(0, hidden.shape[:-1]).float()


def _normalize(states: Tensor) -> Tensor:
    return F.layer_norm(states, states.shape[-1:])


def _relations(memory: Memory, spans: Tensor) -> Tensor:
    """[example, row, span, relation]: how each span relates to the given one, if that is not -1."""
    count = memory.real.shape[1]
    own = torch.take_along_dim(memory.groups, spans.clamp(min=0)[..., None], 1)
    linked = (own[:, :, None] == memory.groups[:, None]) & (own != NO_GROUP)[:, :, None]
    identical = torch.arange(count, device=spans.device) == spans[..., None]
    rows = (memory.groups[..., Link.ROW] + 1)[:, None].expand_as(identical)
    holders = spans.new_zeros(*spans.shape, int(rows.max()) + 1)
    holders.scatter_add_(2, rows, linked[..., Link.VALUE].long())
    beside = (holders.gather(2, rows) > 0) & (rows > 0)
    related = torch.cat([linked, identical[..., None], beside[..., None]], -1)
    return related & (spans >= 0)[..., None, None]


def _precedence(columns: Tensor, ranks: Tensor) -> Tensor:
    is_cell = ranks >= 0
    if not is_cell.any():
        return ranks[:, :0]
    together = (columns[:, :, None] == columns[:, None]) & is_cell[:, :, None] & is_cell[:, None]
    stored = torch.ones_like(together).triu(1)
    gap = ranks[:, :, None] - ranks[:, None]
    orders = [stored, (gap < 0) | ((gap == 0) & stored), (gap > 0) | ((gap == 0) & stored)]
    return torch.cat([order & together for order in orders], -1).float()
