"""BART's layers, run on packed rows so that no linear layer computes on padding.

The modules and weights are those of transformers. Its own forward pass pads every layer, and
copies the encoder's keys and values for every beam.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional as F
from transformers import BartModel

from multitab.model.batches import Packing, SourceBatch
from multitab.prompt.encoding import NO_GROUP, Link

LINK_BIAS = 5.0
"""Added to the attention score of linked positions, in one sixth of the heads for each link."""

KeysValues = tuple[Tensor, Tensor]
Attend = Callable[[int, Tensor, Tensor, Tensor], Tensor]
"""Self-attention of the given layer, from packed queries, keys and values."""


def attend(
    heads: int, query: Tensor, key: Tensor, value: Tensor, mask: Tensor | None = None
) -> Tensor:
    """Multi-head attention over [example, position, width]."""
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


def encode(bart: BartModel, embeddings: Tensor, source: SourceBatch) -> Tensor:
    heads, packing = bart.config.encoder_attention_heads, source.packing
    hidden = _embed(bart.encoder, embeddings, source.places)
    bias = _attention_bias(source, heads, hidden.dtype)
    for layer in bart.encoder.layers:
        padded = map(packing.pad, _project(layer.self_attn, hidden))
        mixed = layer.self_attn.out_proj(packing.pack(attend(heads, *padded, mask=bias)))  # type: ignore[misc]
        hidden = _feed_forward(layer, _add(layer, layer.self_attn_layer_norm, hidden, mixed))
    return hidden


def cross_keys_values(bart: BartModel, encoded: Tensor, packing: Packing) -> list[KeysValues]:
    attentions = [layer.encoder_attn for layer in bart.decoder.layers]
    return [(packing.pad(a.k_proj(encoded)), packing.pad(a.v_proj(encoded))) for a in attentions]


def decode(
    bart: BartModel,
    embeddings: Tensor,
    places: Tensor,
    packing: Packing,
    self_attend: Attend,
    cross: list[KeysValues],
    source_mask: Tensor,
) -> Tensor:
    """Each example's rows are its steps in training, and its beams in a search."""
    heads, mask = bart.config.decoder_attention_heads, source_mask[:, None, None]
    hidden = _embed(bart.decoder, embeddings, places)
    for index, layer in enumerate(bart.decoder.layers):
        mixed = layer.self_attn.out_proj(self_attend(index, *_project(layer.self_attn, hidden)))
        hidden = _add(layer, layer.self_attn_layer_norm, hidden, mixed)
        query = packing.pad(layer.encoder_attn.q_proj(hidden))
        read = layer.encoder_attn.out_proj(packing.pack(attend(heads, query, *cross[index], mask)))
        hidden = _feed_forward(layer, _add(layer, layer.encoder_attn_layer_norm, hidden, read))
    return hidden


def _embed(stack: Any, embeddings: Tensor, places: Tensor) -> Tensor:
    positions = stack.embed_positions.weight[places + stack.embed_positions.offset]
    hidden = stack.layernorm_embedding((embeddings + positions).to(positions.dtype))
    return F.dropout(hidden, stack.dropout, stack.training)


def _project(attention: Any, hidden: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    return attention.q_proj(hidden), attention.k_proj(hidden), attention.v_proj(hidden)


def _add(layer: Any, norm: Any, hidden: Tensor, update: Tensor) -> Tensor:
    return norm(hidden + F.dropout(update, layer.dropout, layer.training))


def _feed_forward(layer: Any, hidden: Tensor) -> Tensor:
    update = layer.fc2(layer.activation_fn(layer.fc1(hidden)))
    return _add(layer, layer.final_layer_norm, hidden, update)


def _attention_bias(source: SourceBatch, heads: int, dtype: torch.dtype) -> Tensor:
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
