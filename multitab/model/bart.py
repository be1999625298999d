"""BART, run on packed rows so that no linear layer computes on padding.

The weights and their names are those of transformers. Its own classes pad every layer, copy the
encoder's keys and values for every beam, and take seconds to import.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from multitab.model.attention import KeysValues, attend, by_head
from multitab.model.batches import Packing
from multitab.model.linear import Linear

Attend = Callable[[int, Tensor, Tensor, Tensor], Tensor]
"""Self-attention of the given layer, from packed queries, keys and values."""
_FIRST_PLACE = 2
"""BART's table of positions starts with two unused rows."""


class _Weights:
    """The tensors of a checkpoint whose names start with a prefix."""

    def __init__(self, tensors: Mapping[str, Tensor], prefix: str = "") -> None:
        self._tensors, self._prefix = tensors, prefix

    def under(self, name: str) -> _Weights:
        return _Weights(self._tensors, f"{self._prefix}{name}.")

    def __getitem__(self, name: str) -> Tensor:
        return self._tensors[self._prefix + name].float()

    def linear(self, name: str) -> Linear:
        return Linear(self[f"{name}.weight"], self[f"{name}.bias"])

    def norm(self, name: str) -> nn.LayerNorm:
        norm = nn.LayerNorm(len(self[f"{name}.weight"]))
        norm.load_state_dict({part: self[f"{name}.{part}"] for part in ("weight", "bias")})
        return norm

    def table(self, name: str) -> nn.Embedding:
        return nn.Embedding.from_pretrained(self[f"{name}.weight"], freeze=False)


class _Attention(nn.Module):
    def __init__(self, weights: _Weights) -> None:
        super().__init__()
        self.q_proj, self.k_proj, self.v_proj, self.out_proj = (
            weights.linear(f"{name}_proj") for name in ("q", "k", "v", "out")
        )
        self.qkv_proj: Linear | None = None

    def stack(self, *, int8: bool) -> None:
        """Make one product of the three projections. The result cannot be saved."""
        self.qkv_proj = Linear.merged([self.q_proj, self.k_proj, self.v_proj], int8=int8)
        del self.q_proj, self.k_proj, self.v_proj

    def project(self, hidden: Tensor) -> tuple[Tensor, ...]:
        if self.qkv_proj:
            return self.qkv_proj(hidden).chunk(3, 1)
        return self.q_proj(hidden), self.k_proj(hidden), self.v_proj(hidden)


class _Layer(nn.Module):
    def __init__(self, weights: _Weights, *, reads_encoder: bool) -> None:
        super().__init__()
        self.self_attn = _Attention(weights.under("self_attn"))
        self.self_attn_layer_norm = weights.norm("self_attn_layer_norm")
        if reads_encoder:
            self.encoder_attn = _Attention(weights.under("encoder_attn"))
            self.encoder_attn_layer_norm = weights.norm("encoder_attn_layer_norm")
        self.fc1, self.fc2 = weights.linear("fc1"), weights.linear("fc2")
        self.final_layer_norm = weights.norm("final_layer_norm")


class _Stack(nn.Module):
    def __init__(self, weights: _Weights, depth: int, *, reads_encoder: bool) -> None:
        super().__init__()
        self.embed_positions = weights.table("embed_positions")
        self.layernorm_embedding = weights.norm("layernorm_embedding")
        self.layers: Any = nn.ModuleList(
            _Layer(weights.under(f"layers.{index}"), reads_encoder=reads_encoder)
            for index in range(depth)
        )


class Bart(nn.Module):
    def __init__(self, config: Mapping[str, Any], tensors: Mapping[str, Tensor]) -> None:
        """From a checkpoint's `config.json` and tensors. Raises KeyError if either lacks a part."""
        super().__init__()
        named = {name.removeprefix("model."): tensor for name, tensor in tensors.items()}
        weights = _Weights(named)
        self.config = dict(config)
        self.dropout = 0.0
        self.shared = weights.table("shared")
        self.encoder, self.decoder = (
            _Stack(weights.under(side), config[f"{side}_layers"], reads_encoder=side == "decoder")
            for side in ("encoder", "decoder")
        )
        no_bias = torch.zeros(1, self.shared.num_embeddings)
        self.final_logits_bias = nn.Buffer(named.get("final_logits_bias", no_bias).float())
        self.width = self.shared.embedding_dim
        self.embed_scale = self.width**0.5 if config.get("scale_embedding") else 1
        self.encoder_heads: int = config["encoder_attention_heads"]
        self.decoder_heads: int = config["decoder_attention_heads"]

    def linears(self) -> dict[str, Linear]:
        return {name: layer for name, layer in self.named_modules() if isinstance(layer, Linear)}

    @property
    def dtype(self) -> torch.dtype:
        """That of the hidden states."""
        return self.encoder.layernorm_embedding.weight.dtype

    @property
    def adapter_rank(self) -> int | None:
        down = self.encoder.layers[0].fc1.down
        return None if down is None else len(down)

    def encode(self, embeddings: Tensor, places: Tensor, packing: Packing, bias: Tensor) -> Tensor:
        hidden = self._embed(self.encoder, embeddings, places)
        for layer in self.encoder.layers:
            query, key, value = map(packing.pad, layer.self_attn.project(hidden))
            keys, values = by_head(key, self.encoder_heads), by_head(value, self.encoder_heads)
            mixed = packing.pack(attend(query, keys, values, bias))
            hidden = self._add(layer.self_attn_layer_norm, hidden, layer.self_attn.out_proj(mixed))
            hidden = self._feed_forward(layer, hidden)
        return hidden

    def cross_keys_values(self, encoded: Tensor, packing: Packing) -> list[KeysValues]:
        def project(layer: Linear) -> Tensor:
            return by_head(packing.pad(layer(encoded)), self.decoder_heads).contiguous()

        reading = [layer.encoder_attn for layer in self.decoder.layers]
        return [(project(attention.k_proj), project(attention.v_proj)) for attention in reading]

    def decode(
        self,
        embeddings: Tensor,
        places: Tensor,
        packing: Packing,
        self_attend: Attend,
        cross: list[KeysValues],
        source_bias: Tensor,
    ) -> Tensor:
        """Each example's rows are its steps in training, and its beams in a search."""
        hidden = self._embed(self.decoder, embeddings, places)
        for index, layer in enumerate(self.decoder.layers):
            mixed = layer.self_attn.out_proj(self_attend(index, *layer.self_attn.project(hidden)))
            hidden = self._add(layer.self_attn_layer_norm, hidden, mixed)
            query = packing.pad(layer.encoder_attn.q_proj(hidden))
            mixed = packing.pack(attend(query, *cross[index], source_bias))
            read = layer.encoder_attn.out_proj(mixed)
            hidden = self._add(layer.encoder_attn_layer_norm, hidden, read)
            hidden = self._feed_forward(layer, hidden)
        return hidden

    def _embed(self, stack: _Stack, embeddings: Tensor, places: Tensor) -> Tensor:
        placed = embeddings + stack.embed_positions(places + _FIRST_PLACE)
        return self._dropped(stack.layernorm_embedding(placed.to(self.dtype)))

    def _dropped(self, hidden: Tensor) -> Tensor:
        if not (self.training and self.dropout):
            return hidden
        # On a CPU, F.dropout draws a random number for each element. One here serves eight.
        draws = hidden.new_empty(hidden.numel() // 8 + 1, dtype=torch.long).random_(-(2**63), None)
        cut = round(256 * self.dropout)
        kept = draws.view(torch.uint8)[: hidden.numel()].view(hidden.shape).ge_(cut)
        return hidden * kept.to(hidden.dtype).mul_(256 / (256 - cut))

    def _add(self, norm: nn.LayerNorm, hidden: Tensor, update: Tensor) -> Tensor:
        return norm(hidden + self._dropped(update))

    def _feed_forward(self, layer: _Layer, hidden: Tensor) -> Tensor:
        return self._add(layer.final_layer_norm, hidden, layer.fc2(F.gelu(layer.fc1(hidden))))
