"""BART in transformers' files, and its LoRA adapter in peft's."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file

from multitab.errors import ModelError
from multitab.model.bart import Bart

_CONFIG, _WEIGHTS, _PICKLE = "config.json", "model.safetensors", "pytorch_model.bin"
_ADAPTER_CONFIG, _ADAPTER_WEIGHTS = "adapter_config.json", "adapter_model.safetensors"
_ADAPTER_NAME = "base_model.model.model.{layer}.lora_{matrix}.weight"
_METADATA = {"format": "pt"}
_GENERATION = {
    "bos_token_id": 0,
    "pad_token_id": 1,
    "eos_token_id": 2,
    "decoder_start_token_id": 2,
    "max_length": 1024,
}
"""Without BART's ban on repeated trigrams, which makes most tables unwritable."""


def read_bart(folder: Path) -> Bart:
    config = json.loads((folder / _CONFIG).read_bytes())
    if (config.get("model_type"), config.get("activation_function")) != ("bart", "gelu"):
        raise ModelError(f"{folder} holds another kind of model than BART.")
    if (folder / _WEIGHTS).exists():
        # The layers get a mapping of their own, which is let go once their weights are converted.
        layers = load_file(folder / _WEIGHTS).items()
        tensors = load_file(folder / _WEIGHTS)
        tensors |= {name: t for name, t in layers if ".layers." in name and t.dim() == 2}
        tensors |= {name: t.clone() for name, t in layers if t.dim() == 1}
    else:
        tensors = torch.load(folder / _PICKLE, map_location="cpu", weights_only=True)
    try:
        return Bart(config, tensors)
    except KeyError as error:
        raise ModelError(f"{folder} is not a whole BART: it lacks {error}.") from error


def write_bart(bart: Bart, folder: Path) -> None:
    tensors = {f"model.{name}": tensor for name, tensor in bart.named_parameters()}
    save_file({**tensors, **dict(bart.named_buffers())}, folder / _WEIGHTS, _METADATA)
    _write_json(folder / _CONFIG, bart.config | {"architectures": ["BartForConditionalGeneration"]})
    _write_json(folder / "generation_config.json", _GENERATION)


def read_adapter(bart: Bart, folder: Path) -> None:
    config = json.loads((folder / _ADAPTER_CONFIG).read_bytes())
    tensors = load_file(folder / _ADAPTER_WEIGHTS)
    for name, layer in bart.linears().items():
        down, up = (tensors[_ADAPTER_NAME.format(layer=name, matrix=m)].float() for m in "AB")
        if (len(up), down.shape[1]) != layer.weight.shape:
            raise ModelError(f"The adapter in {folder} was made for a BART of another size.")
        layer.adapt(down, up * (config["lora_alpha"] / config["r"]))


def write_adapter(bart: Bart, base: str, folder: Path) -> None:
    tensors = {
        _ADAPTER_NAME.format(layer=name, matrix=matrix): tensor.half()
        for name, layer in bart.linears().items()
        for matrix, tensor in (("A", layer.down), ("B", layer.up))
        if tensor is not None
    }
    save_file(tensors, folder / _ADAPTER_WEIGHTS, _METADATA)
    config = {
        "peft_type": "LORA",
        "base_model_name_or_path": base,
        "r": bart.adapter_rank,
        "lora_alpha": bart.adapter_rank,
        "target_modules": sorted({name.rpartition(".")[2] for name in bart.linears()}),
    }
    _write_json(folder / _ADAPTER_CONFIG, config)


def _write_json(path: Path, content: dict[str, Any]) -> None:
    path.write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")
