"""Multi-head attention, and the bias that tells some heads about rows, columns and equal values."""

from __future__ import annotations

import torch
from torch import Tensor
from torch.nn import functional as F

from multitab.prompt.encoding import NO_GROUP, Link

LINK_BIAS = 5.0
"""Added to the attention score of linked positions, in one sixth of the heads for each link."""

KeysValues = tuple[Tensor, Tensor]
"""Each is [example, head, position, width of a head]."""


def by_head(rows: Tensor, heads: int) -> Tensor:
    """A view of [example, position, width] as [example, head, position, width of a head]."""
    return rows.unflatten(-1, (heads, -1)).transpose(-3, -2)


def attend(query: Tensor, keys: Tensor, values: Tensor, bias: Tensor) -> Tensor:
    """From queries as [example, position, width], to outputs of that shape."""
    query = by_head(query, keys.shape[1])
    if query.is_cpu:
        # The fused kernel takes half as long again forwards, and three times as long backwards.
        scores = query * query.shape[-1] ** -0.5 @ keys.mT
        mixed = scores.add_(bias).softmax(-1) @ values
    else:
        mixed = F.scaled_dot_product_attention(query, keys, values, bias)
    return mixed.transpose(1, 2).flatten(2)


def hiding(visible: Tensor, dtype: torch.dtype) -> Tensor:
    """The bias under which only the visible keys are attended to."""
    return torch.zeros_like(visible, dtype=dtype).masked_fill_(~visible, -torch.inf)


def link_bias(groups: Tensor, real: Tensor, heads: int, dtype: torch.dtype) -> Tensor:
    """The encoder's bias, from [example, position, link] and which positions are not padding."""
    padding = hiding(real[:, None, None], dtype)
    groups = groups.transpose(1, 2)
    if not (groups != NO_GROUP).any():
        return padding
    linked = (groups[..., None] == groups[:, :, None]) & (groups != NO_GROUP)[..., None]
    linked.diagonal(dim1=2, dim2=3).fill_(False)
    examples, _, length = groups.shape
    bias = torch.zeros(examples, heads, length, length, dtype=dtype, device=groups.device)
    per_link = max(heads // 6, 1)
    bias[:, : per_link * len(Link)] = linked.repeat(1, per_link, 1, 1)[:, :heads]
    return bias.mul_(LINK_BIAS).add_(padding)
