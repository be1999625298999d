"""The network that a stage trains: where it starts from, and how it is exported."""

from __future__ import annotations

import hashlib
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import torch
from safetensors.torch import save_file

from multitab.errors import ModelError
from multitab.model.calibration import Calibration
from multitab.model.folder import SHIPPED, Manifest, Task, find_parts, locate
from multitab.model.loading import (
    HEAD_FILE,
    load_bart,
    load_part,
    merge_adapters,
)
from multitab.model.network import Network
from multitab.model.storage import write_adapter, write_bart


@dataclass
class Student:
    network: Network
    base: str | None
    """The BART that the adapter applies to; None if every weight is trained."""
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
        cls,
        encoding: str,
        base: str,
        start_from: str | None,
        rank: int | None,
        borrow: bool,
        without: Sequence[str] = (),
    ) -> Student:
        """Continue the matching part of `start_from`.

        Where there is none, begin from a copy of its other part if `borrow`, or else from `base`.
        """
        parts = {}
        if start_from:
            parts = find_parts(SHIPPED if start_from == "shipped" else start_from)
        own = parts.pop(task_of(encoding), None)
        if part := own or (next(iter(parts.values()), None) if borrow else None):
            network = load_part(part)
            if not own:
                network = Network(network.bart, network.tokenizer, encoding)
            elif network.encoding != encoding:
                raise ModelError(f"{part} has the {network.encoding!r} encoding, not {encoding!r}.")
            base = Manifest.load(part).base or str(part)
        else:
            network = Network(*load_bart(locate(base)), encoding)
        digest = _digest(part) if part else base
        network.without = tuple(without)
        if rank is None:
            merge_adapters(network)
            return cls(network, None, parts, digest)
        if (held := network.bart.adapter_rank) not in (None, rank):
            raise ModelError(f"{part} has an adapter of rank {held}, not {rank}.")
        network.bart.requires_grad_(False)
        for layer in network.bart.linears().values():
            outputs, inputs = layer.weight.shape
            down = torch.empty(rank, inputs).uniform_(-(inputs**-0.5), inputs**-0.5)
            if layer.down is None or layer.up is None:
                layer.adapt(down, torch.zeros(outputs, rank))
            else:
                layer.adapt(layer.down.data, layer.up.data)
        base = str(Path(base).resolve()) if Path(base).is_dir() else base
        return cls(network, base, parts, digest)

    def export(self, folder: Path) -> None:
        """Write a model folder. It appears whole or not at all."""
        network = self.network
        folder = folder.resolve()
        draft = folder.with_name(f".{folder.name}.partial")
        shutil.rmtree(draft, ignore_errors=True)
        part = draft / task_of(network.encoding)
        part.mkdir(parents=True)
        if self.base:
            write_adapter(network.bart, self.base, part)
        else:
            write_bart(network.bart, part)
            network.tokenizer.save(part)
        if network.prompt_type.symbols:
            head = {name: tensor.half() for name, tensor in network.head.state_dict().items()}
            save_file(head, part / HEAD_FILE)
        Manifest(
            network.encoding,
            network.prompt_type.version,
            self.base,
            self.calibration,
            network.takes_steps,
            network.without,
        ).save(part)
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
