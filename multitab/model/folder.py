"""Where a model's files are. Importing this does not import torch.

A model folder holds either or both of the parts `table` and `sql`. A part is a peft adapter or a
whole BART, with a manifest. A stock BART with no manifest is a `table` part in the paper's format.
"""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal, get_args

from multitab.errors import ModelError
from multitab.prompt.registry import ENCODINGS

Task = Literal["table", "sql"]
SHIPPED = Path(__file__).with_name("weights")
BASE_MODEL = "facebook/bart-base"
FORMAT_VERSION = 1
_MANIFEST = "multitab.json"
_SAFETENSORS, _PICKLES = "*.safetensors", "pytorch_model*.bin"


@dataclass(frozen=True)
class Manifest:
    encoding: str
    encoding_version: int
    base: str | None = None
    """The BART that an adapter applies to; None if the part is a whole BART."""
    calibration: Sequence[float] = (1, 0)
    takes_steps: bool = False
    """Whether it was taught the single operators that a chain is made of."""
    without: Sequence[str] = ()
    """The table-aware additions that it was trained without."""
    format_version: int = FORMAT_VERSION

    def save(self, part: Path) -> None:
        (part / _MANIFEST).write_text(json.dumps(asdict(self), indent=2) + "\n", encoding="utf-8")

    @classmethod
    def load(cls, part: Path) -> Manifest:
        if not (part / _MANIFEST).exists():
            return cls("paper", ENCODINGS["paper"].version)
        try:
            stored = json.loads((part / _MANIFEST).read_bytes())
            encoding = ENCODINGS.get(stored["encoding"])
            versions = stored["format_version"], stored["encoding_version"]
            if encoding is None or versions != (FORMAT_VERSION, encoding.version):
                raise ModelError(f"{part} was saved by a newer multitab. Upgrade multitab.")
            return cls(**stored)
        except (ValueError, KeyError, TypeError) as error:
            raise ModelError(f"{part / _MANIFEST} is damaged: {error}.") from error


def find_parts(model: str | Path) -> dict[Task, Path]:
    folder = locate(model)
    parts = {task: folder / task for task in get_args(Task) if (folder / task / _MANIFEST).exists()}
    if not parts and (folder / "config.json").exists():
        parts = {"table": folder}
    if not parts:
        raise ModelError(f"{folder} holds neither a multitab model nor a BART.")
    for part in parts.values():
        Manifest.load(part)
    return parts


def locate(model: str | Path) -> Path:
    """A local folder, or the cached copy of a hub repository, downloaded on first use."""
    if Path(model).expanduser().is_dir():
        return Path(model).expanduser()
    if isinstance(model, Path) or not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", model):
        raise ModelError(f"There is no model folder {str(model)!r}.")
    from huggingface_hub import list_repo_files, snapshot_download

    def fetch(weights: str, *, offline: bool) -> Path:
        patterns = ["*.json", "*.txt", weights]
        return Path(snapshot_download(model, allow_patterns=patterns, local_files_only=offline))

    for weights in (_SAFETENSORS, _PICKLES):
        with suppress(OSError):
            if any((cached := fetch(weights, offline=True)).rglob(weights)):
                return cached
    try:
        has_safetensors = any(name.endswith(".safetensors") for name in list_repo_files(model))
        return fetch(_SAFETENSORS if has_safetensors else _PICKLES, offline=False)
    except Exception as error:
        raise ModelError(
            f"{model!r} is not a folder, and cannot be downloaded from the Hugging Face hub "
            f"({type(error).__name__}). Check the name and the connection."
        ) from error
