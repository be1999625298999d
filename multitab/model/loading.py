"""Loading a network from a model folder's part."""

from __future__ import annotations

import os
from pathlib import Path
from pickle import UnpicklingError

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import nn

from multitab.errors import ModelError
from multitab.model.bart import Bart
from multitab.model.calibration import Calibration
from multitab.model.folder import BASE_MODEL, Manifest, locate
from multitab.model.int8 import has_int8
from multitab.model.linear import Linear
from multitab.model.network import Network
from multitab.model.storage import read_adapter, read_bart
from multitab.model.tokenizer import TextTokenizer, has_tokenizer

_DAMAGE = (OSError, KeyError, ValueError, RuntimeError, SafetensorError, UnpicklingError)
_KERNEL_CACHES = ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY")
"""oneDNN and torch each keep kernels for 1,024 shapes, which take 500 MB over a long run."""
HEAD_FILE = "head.safetensors"


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def has_bf16(device: torch.device) -> bool:
    """Whether the hardware computes in bf16. Emulating it is slower than fp32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()


def load_bart(folder: Path) -> tuple[Bart, TextTokenizer]:
    return read_bart(folder), TextTokenizer(folder if has_tokenizer(folder) else locate(BASE_MODEL))


def load_part(part: Path) -> Network:
    """The network in fp32, with its adapter apart from its base."""
    manifest = Manifest.load(part)
    try:
        bart, tokenizer = load_bart(locate(manifest.base) if manifest.base else part)
        if manifest.base:
            read_adapter(bart, part)
        network = Network(bart, tokenizer, manifest.encoding, manifest.without)
        network.calibration = Calibration(*manifest.calibration)
        network.takes_steps = manifest.takes_steps
        if network.prompt_type.symbols:
            network.head.load_state_dict(load_file(part / HEAD_FILE))
    except _DAMAGE as error:
        reason = str(error).partition("\n")[0]
        raise ModelError(f"Cannot load the model in {part}: {reason}") from error
    return network


def merge_adapters(root: nn.Module, *, int8: bool = False) -> None:
    for name, layer in list(root.named_modules()):
        if isinstance(layer, Linear) and not layer.forwards and (int8 or layer.down is not None):
            root.set_submodule(name, Linear.merged([layer], int8=int8))


def load_for_answering(part: Path, device: str | None = None) -> Network:
    """With the adapter merged, in the fastest precision that the device has."""
    for cache in _KERNEL_CACHES:
        os.environ.setdefault(cache, "128")
    network, chosen = load_part(part), torch.device(device) if device else best_device()
    int8 = has_int8(chosen)
    for layer in (*network.bart.encoder.layers, *network.bart.decoder.layers):
        layer.self_attn.stack(int8=int8)
    merge_adapters(network, int8=int8)
    if has_bf16(chosen):
        for module in (network.bart.encoder, network.bart.decoder, *network.linears()):
            module.to(torch.bfloat16)
    return network.to(chosen).eval().requires_grad_(False)
