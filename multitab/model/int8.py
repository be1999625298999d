"""Matrix products in 8-bit integers, which a CPU with VNNI computes twice as fast as bf16."""

from __future__ import annotations

from collections.abc import Iterable

import torch
from torch import Tensor

_LARGEST, _ZERO = 126, 128
_TINY = 1e-20


def has_int8(device: torch.device) -> bool:
    """Without VNNI, oneDNN's 8-bit sums saturate."""
    return device.type == "cpu" and torch.cpu._is_vnni_supported()


def _quantize(rows: Tensor) -> tuple[Tensor, Tensor]:
    """Levels, and each row's peak. Each has its own, so that no result depends on its batch."""
    peaks = rows.abs().amax(1, keepdim=True).clamp_min_(_TINY)
    return rows.mul(torch.div(_LARGEST, peaks)).round_().to(torch.int8), peaks


def _rounded_up(count: int) -> int:
    """By an eighth at most. oneDNN compiles and keeps a kernel for each number of rows."""
    unit = 1 << max(count.bit_length() - 4, 0)
    return -(-count // unit) * unit


class Int8Product:
    """`rows @ weight.T + bias`, for a weight that does not change."""

    def __init__(self, blocks: Iterable[Tensor], bias: Tensor | None = None) -> None:
        """From the weight's rows, a few at a time."""
        levels, peaks = map(torch.cat, zip(*(_quantize(b.float()) for b in blocks), strict=True))
        packed = torch.ops.onednn.qlinear_prepack(levels.contiguous(), None)
        self._weight = packed, peaks[:, 0] / _LARGEST**2, torch.zeros(len(peaks), dtype=torch.long)
        self._bias = None if bias is None else bias.detach().clone()

    def __call__(self, rows: Tensor) -> Tensor:
        (count, width), dtype = rows.shape, rows.dtype
        levels, peaks = _quantize(rows.contiguous())
        # Signed inputs would take oneDNN's reference kernel, which is a thousand times slower.
        unsigned = levels.new_empty(_rounded_up(count), width, dtype=torch.uint8)
        torch.bitwise_xor(levels.view(torch.uint8), _ZERO, out=unsigned[:count])
        product = torch.ops.onednn.qlinear_pointwise.default(
            unsigned, 1.0, _ZERO, *self._weight, None, 1.0, 0, dtype, "none", [], ""
        )
        product.resize_(count, product.shape[1])
        if self._bias is None:
            return product.mul_(peaks)
        if self._bias.dtype != dtype:
            self._bias = self._bias.to(dtype)
        return torch.addcmul(self._bias, product, peaks, out=product)
