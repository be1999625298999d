"""The network that a stage trains: where it starts from, and how it is exported."""

from __future__ import annotations

import hashlib
import shutil
from dataclasses import dataclass, field
from pathlib import Path

import torch
from peft import LoraConfig, PeftModel, get_peft_model
from safetensors.torch import save_file

from multitab.errors import ModelError
from multitab.model.calibration import Calibration
from multitab.model.folder import SHIPPED, Manifest, Task, find_parts, locate
from multitab.model.loading import HEAD_FILE, load_bart, load_part
from multitab.model.network import Network

_ADAPTED_LAYERS = ["q_proj", "k_proj", "v_proj", "out_proj", "fc1", "fc2"]


@dataclass
class Student:
    network: Network
    adapter: PeftModel | None
    base: str | None
    """The BART that the adapter applies to."""
    inherited: dict[Task, Path]
    """The starting model's other parts, which the export carries along."""
    start_digest: str
    """Identifies the weights that training began from."""
    calibration: Calibration = field(init=False)
    """Kept apart from the network, so that validation sees its uncalibrated probabilities."""

    def __post_init__(self) -> None:
        self.calibration, self.network.calibration = self.network.calibration, Calibration()

    @classmethod
    def start(
        cls, encoding: str, base: str, start_from: str | None, rank: int | None, borrow: bool
    ) -> Student:
        """Continue the matching part of `start_from`.

        Where there is none, begin from a copy of its other part if `borrow`, or else from `base`.
        """
        parts = {}
        if start_from:
            parts = find_parts(SHIPPED if start_from == "shipped" else start_from)
        adapter, own = None, parts.pop(task_of(encoding), None)
        if part := own or (next(iter(parts.values()), None) if borrow else None):
            network, adapter = load_part(part, trainable=True)
            if not own:
                network = Network(network.bart, network.tokenizer, encoding)
            elif network.encoding != encoding:
                raise ModelError(f"{part} has the {network.encoding!r} encoding, not {encoding!r}.")
            base = Manifest.load(part).base or str(part)
        else:
            network = Network(*load_bart(locate(base)), encoding)
        digest = _digest(part) if part else base
        if rank is None:
            if adapter:
                adapter.merge_and_unload()
            return cls(network.requires_grad_(True), None, None, parts, digest)
        if adapter is None:
            config = LoraConfig(r=rank, lora_alpha=rank, target_modules=_ADAPTED_LAYERS)
            adapter = get_peft_model(network.bart, config)
        elif (held := adapter.peft_config["default"].r) != rank:
            raise ModelError(f"{part} has an adapter of rank {held}, not {rank}.")
        base = str(Path(base).resolve()) if Path(base).is_dir() else base
        return cls(network, adapter, base, parts, digest)

    def export(self, folder: Path) -> None:
        """Write a model folder. It appears whole or not at all."""
        network = self.network
        folder = folder.resolve()
        draft = folder.with_name(f".{folder.name}.partial")
        shutil.rmtree(draft, ignore_errors=True)
        part = draft / task_of(network.encoding)
        part.mkdir(parents=True)
        if self.adapter:
            config = self.adapter.peft_config["default"]
            config.base_model_name_or_path = self.base
            weights = {k: v.half() for k, v in self.adapter.state_dict().items() if "lora_" in k}
            self.adapter.save_pretrained(part, state_dict=weights, save_embedding_layers=False)
            (part / "README.md").unlink(missing_ok=True)
        else:
            generation = network.bart.generation_config
            generation.no_repeat_ngram_size = 0  # BART's default makes most tables unwritable.
            generation.forced_eos_token_id = None
            network.bart.save_pretrained(part)
            network.tokenizer.save(part)
        if head := network.head.state_dict():
            save_file({k: v.to(torch.float16) for k, v in head.items()}, part / HEAD_FILE)
        Manifest(network.encoding, network.prompt_type.version, self.base, self.calibration).save(
            part
        )
        for task, inherited in self.inherited.items():
            shutil.copytree(inherited, draft / task)
            Manifest.load(inherited).save(draft / task)
        shutil.rmtree(folder, ignore_errors=True)
        draft.rename(folder)


def _digest(part: Path) -> str:
    digest = hashlib.sha256()
    for weights in sorted(part.glob("*.safetensors")):
        with weights.open("rb") as file:
            hashlib.file_digest(file, lambda: digest)
    return digest.hexdigest()


def task_of(encoding: str) -> Task:
    return "sql" if encoding == "sql" else "table"
