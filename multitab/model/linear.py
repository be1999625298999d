"""A linear layer that may carry a LoRA adapter, and may compute its frozen part in int8."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from multitab.model.int8 import Int8Product

_BLOCK = 128
"""Rows of a weight to convert at once. Larger temporaries would stay in the heap."""


class Linear(nn.Module):
    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        super().__init__()
        self.weight, self.bias = nn.Parameter(weight), nn.Parameter(bias)
        self.down: nn.Parameter | None = None
        self.up: nn.Parameter | None = None
        self.forwards: Int8Product | None = None
        self.backwards: Int8Product | None = None

    @classmethod
    @torch.no_grad()
    def merged(cls, layers: Sequence[Linear], *, int8: bool = False) -> Linear:
        """One layer with no adapter, whose output is the outputs of these, side by side."""
        blocks = (block for layer in layers for block in layer._merged_rows())
        bias = torch.cat([layer.bias for layer in layers])
        merged = cls(bias.new_empty(0) if int8 else torch.cat(list(blocks)), bias)
        merged.forwards = Int8Product(blocks, bias) if int8 else None
        return merged

    def _merged_rows(self) -> Iterator[Tensor]:
        for start in range(0, len(self.weight), _BLOCK):
            rows = slice(start, start + _BLOCK)
            if self.down is None or self.up is None:
                yield self.weight[rows]
            else:
                yield self.weight[rows].addmm(self.up[rows], self.down)

    def adapt(self, down: Tensor, up: Tensor) -> None:
        self.down, self.up = nn.Parameter(down), nn.Parameter(up)

    def quantize(self) -> None:
        """Replace the frozen weight with its int8 forms, for training the adapter."""
        self.forwards = Int8Product(self.weight.detach().split(_BLOCK), self.bias)
        self.backwards = Int8Product(self.weight.detach().T.split(_BLOCK))
        self.weight = nn.Parameter(self.weight.new_empty(0), requires_grad=False)

    def forward(self, rows: Tensor) -> Tensor:
        if self.backwards:
            output = _FrozenProduct.apply(rows, self.forwards, self.backwards)
        elif self.forwards:
            output = self.forwards(rows)
        else:
            output = F.linear(rows, self.weight, self.bias)
        if self.down is None or self.up is None:
            return output
        return output.addmm_(F.linear(rows, self.down), self.up.T.to(output.dtype))


class _FrozenProduct(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, rows: Tensor, forwards: Int8Product, backwards: Int8Product) -> Tensor:
        ctx.backwards = backwards
        return forwards(rows)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return ctx.backwards(gradient), None, None
