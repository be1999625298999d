"""Multi-head attention, and the bias that tells some heads about rows, columns and equal values."""

from __future__ import annotations

import torch
from torch import Tensor
from torch.nn import functional as F

from multitab.model.batches import SourceBatch
from multitab.prompt.encoding import NO_GROUP, Link

LINK_BIAS = 5.0
"""Added to the attention score of linked positions, in one sixth of the heads for each link."""

KeysValues = tuple[Tensor, Tensor]


def attend(
    heads: int, query: Tensor, key: Tensor, value: Tensor, mask: Tensor | None = None
) -> Tensor:
    """Over [example, position, width]."""
    query, key, value = (x.unflatten(-1, (heads, -1)).transpose(1, 2) for x in (query, key, value))
    if query.is_cpu and query.requires_grad and mask is not None:
        # On a CPU, the fused kernel's backward pass takes three times as long as this.
        scores = query * query.shape[-1] ** -0.5 @ key.mT
        scores = (
            scores.masked_fill_(~mask, -torch.inf)
            if mask.dtype == torch.bool
            else scores.add_(mask)
        )
        mixed = scores.softmax(-1) @ value
    else:
        mixed = F.scaled_dot_product_attention(query, key, value, mask)
    return mixed.transpose(1, 2).flatten(2)


def link_bias(source: SourceBatch, heads: int, dtype: torch.dtype) -> Tensor:
    """The encoder's attention mask."""
    hidden = ~source.packing.mask[:, None, None]
    groups = source.groups.transpose(1, 2)
    if not (groups != NO_GROUP).any():
        return ~hidden
    linked = (groups[..., None] == groups[:, :, None]) & (groups != NO_GROUP)[..., None]
    linked.diagonal(dim1=2, dim2=3).fill_(False)
    examples, _, length = groups.shape
    bias = torch.zeros(examples, heads, length, length, dtype=dtype, device=groups.device)
    per_link = max(heads // 6, 1)
    bias[:, : per_link * len(Link)] = linked.repeat(1, per_link, 1, 1)[:, :heads]
    return bias.mul_(LINK_BIAS).masked_fill_(hidden, -torch.inf)
