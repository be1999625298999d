"""Matrix products in 8-bit integers, which a CPU with VNNI computes twice as fast as bf16."""

from __future__ import annotations

from collections.abc import Iterable

import torch
from torch import Tensor

_LARGEST, _ZERO = 127, 128
_TINY = 1e-20


def has_int8(device: torch.device) -> bool:
    """Without VNNI, oneDNN's 8-bit sums saturate."""
    return device.type == "cpu" and torch.cpu._is_vnni_supported()


def _quantize(rows: Tensor) -> tuple[Tensor, Tensor]:
    """Each row has its own scale, so that no example's result depends on its batch."""
    scales = rows.abs().amax(1, keepdim=True).div_(_LARGEST - 1).add_(_TINY)
    return rows.mul(scales.reciprocal()).round_().to(torch.int8), scales


def _rounded_up(count: int) -> int:
    """By an eighth at most. oneDNN compiles and keeps a kernel for each number of rows."""
    unit = 1 << max(count.bit_length() - 4, 0)
    return -(-count // unit) * unit


class Int8Product:
    """`rows @ weight.T + bias`, for a weight that does not change."""

    def __init__(self, blocks: Iterable[Tensor], bias: Tensor | None = None) -> None:
        """From the weight's rows, a few at a time."""
        levels, scales = map(torch.cat, zip(*(_quantize(b.float()) for b in blocks), strict=True))
        self._packed = torch.ops.onednn.qlinear_prepack(levels.contiguous(), None)
        self._scales = scales[:, 0]
        self._zeros = torch.zeros(len(scales), dtype=torch.long)
        self._bias = None if bias is None else bias.detach().clone()

    def __call__(self, rows: Tensor) -> Tensor:
        levels, scales = _quantize(rows.contiguous())
        # Signed inputs would take oneDNN's reference kernel, which is a thousand times slower.
        unsigned = levels.new_empty(_rounded_up(len(rows)), rows.shape[1], dtype=torch.uint8)
        torch.bitwise_xor(levels.view(torch.uint8), _ZERO, out=unsigned[: len(rows)])
        weight = self._packed, self._scales, self._zeros
        product = torch.ops.onednn.qlinear_pointwise(
            unsigned, 1.0, _ZERO, *weight, None, 1.0, 0, rows.dtype, "none", [], ""
        ).resize_(len(rows), len(self._scales))
        if self._bias is None:
            return product.mul_(scales)
        return torch.addcmul(self._bias.to(rows.dtype), product, scales, out=product)
