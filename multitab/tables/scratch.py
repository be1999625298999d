"""Private temporary folders, which are removed when they fall out of use or the process exits."""

from __future__ import annotations

from pathlib import Path
from tempfile import TemporaryDirectory

_PREFIX = "multitab-scratch-"


def scratch_folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True)


def is_scratch(path: Path) -> bool:
    return any(folder.name.startswith(_PREFIX) for folder in path.parents)
