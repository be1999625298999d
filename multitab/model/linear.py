"""A linear layer that may carry a LoRA adapter, and may compute its frozen part in int8."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from multitab.model.int8 import Int8Product


class Linear(nn.Module):
    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        super().__init__()
        self.weight, self.bias = nn.Parameter(weight), nn.Parameter(bias)
        self.down: nn.Parameter | None = None
        self.up: nn.Parameter | None = None
        self.forwards: Int8Product | None = None
        self.backwards: Int8Product | None = None

    @classmethod
    def stacked(cls, layers: Sequence[Linear]) -> Linear:
        """One layer whose output is the outputs of these, side by side."""
        weights = [layer.merged_weight() for layer in layers]
        return cls(torch.cat(weights), torch.cat([layer.bias for layer in layers]))

    def adapt(self, down: Tensor, up: Tensor) -> None:
        self.down, self.up = nn.Parameter(down), nn.Parameter(up)

    def merged_weight(self) -> Tensor:
        if self.down is None or self.up is None:
            return self.weight.detach()
        return self.weight.addmm(self.up, self.down).detach()

    def merge(self) -> None:
        if self.down is not None:
            self.weight, self.down, self.up = nn.Parameter(self.merged_weight()), None, None

    def quantize(self, *, for_training: bool) -> None:
        """Replace the frozen weight with its int8 form."""
        self.forwards = Int8Product(self.weight, self.bias)
        if for_training:
            self.backwards = Int8Product(self.weight.T)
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
