"""Loading a network from a model folder's part."""

from __future__ import annotations

from pathlib import Path
from pickle import UnpicklingError

import torch
from peft import PeftModel
from safetensors import SafetensorError
from safetensors.torch import load_file
from transformers import BartForConditionalGeneration
from transformers.utils import logging

from multitab.errors import ModelError
from multitab.model.calibration import Calibration
from multitab.model.folder import BASE_MODEL, Manifest, locate
from multitab.model.network import Network
from multitab.model.tokenizer import TextTokenizer

HEAD_FILE = "head.safetensors"


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def has_bf16(device: torch.device) -> bool:
    """Whether the hardware computes in bf16. Emulating it is slower than fp32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()


def load_bart(folder: Path) -> tuple[BartForConditionalGeneration, TextTokenizer]:
    logging.disable_progress_bar()
    bart, report = BartForConditionalGeneration.from_pretrained(
        folder, dtype=torch.float32, output_loading_info=True
    )
    if report["missing_keys"]:
        raise ModelError(f"{folder} is not a whole BART: it lacks {min(report['missing_keys'])}.")
    has_tokenizer = any((folder / name).exists() for name in ("tokenizer.json", "vocab.json"))
    return bart, TextTokenizer(folder if has_tokenizer else locate(BASE_MODEL))


def load_part(part: Path, *, trainable: bool = False) -> tuple[Network, PeftModel | None]:
    """The network in fp32, and the peft wrapper of its BART if the part is an adapter."""
    manifest = Manifest.load(part)
    try:
        bart, tokenizer = load_bart(locate(manifest.base) if manifest.base else part)
        adapter = None
        if manifest.base:
            adapter = PeftModel.from_pretrained(bart, part, is_trainable=trainable)
        network = Network(bart, tokenizer, manifest.encoding)
        network.calibration = Calibration(*manifest.calibration)
        if network.prompt_type.symbols:
            network.head.load_state_dict(load_file(part / HEAD_FILE))
    except (OSError, ValueError, RuntimeError, SafetensorError, UnpicklingError) as error:
        reason = str(error).partition("\n")[0]
        raise ModelError(f"Cannot load the model in {part}: {reason}") from error
    return network, adapter


def load_for_answering(part: Path, device: str | None = None) -> Network:
    network, adapter = load_part(part)
    if adapter:
        adapter.merge_and_unload()
    chosen = torch.device(device) if device else best_device()
    if has_bf16(chosen):
        network.bart.to(torch.bfloat16)
    return network.to(chosen).eval().requires_grad_(False)
