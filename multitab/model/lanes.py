"""Running two batches at a time on a CPU.

A decoding step is hundreds of operations too small to share among cores, so batches side by side
use them better than one batch does.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import torch

Batch = TypeVar("Batch")
Result = TypeVar("Result")
_LANES = 2
"""Each holds a batch in memory."""


def in_lanes(
    work: Callable[[Batch], Result], batches: Sequence[Batch], device: torch.device
) -> list[Result]:
    threads = torch.get_num_threads()
    # Autocast, which validation runs under, does not reach another thread.
    if (
        device.type != "cpu"
        or min(threads, len(batches)) < _LANES
        or torch.is_autocast_enabled("cpu")
    ):
        return [work(batch) for batch in batches]
    lanes = ThreadPoolExecutor(
        _LANES, initializer=torch.set_num_threads, initargs=(threads // _LANES,)
    )
    try:
        return list(lanes.map(work, batches))
    finally:
        lanes.shutdown(cancel_futures=True)
        torch.set_num_threads(threads)
