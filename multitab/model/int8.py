"""Matrix products in 8-bit integers, which a CPU with VNNI computes twice as fast as bf16."""

from __future__ import annotations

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


class Int8Product:
    """`rows @ weight.T + bias`, for a weight that does not change."""

    def __init__(self, weight: Tensor, bias: Tensor | None = None) -> None:
        levels, scales = _quantize(weight.detach().float().contiguous())
        self._packed = torch.ops.onednn.qlinear_prepack(levels, None)
        self._scales = scales[:, 0]
        self._zeros = torch.zeros(len(weight), dtype=torch.long)
        self._bias = None if bias is None else bias.detach().clone()

    def __call__(self, rows: Tensor) -> Tensor:
        levels, scales = _quantize(rows.contiguous())
        # Signed inputs would take oneDNN's reference kernel, which is a thousand times slower.
        unsigned = levels.view(torch.uint8).bitwise_xor_(_ZERO)
        weight = self._packed, self._scales, self._zeros
        product = torch.ops.onednn.qlinear_pointwise(
            unsigned, 1.0, _ZERO, *weight, None, 1.0, 0, rows.dtype, "none", [], ""
        )
        if self._bias is None:
            return product.mul_(scales)
        return torch.addcmul(self._bias.to(rows.dtype), product, scales, out=product)
