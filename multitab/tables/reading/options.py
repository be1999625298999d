"""Settings that settle what a file leaves open."""

from __future__ import annotations

import codecs
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from multitab.errors import SourceError


@dataclass(frozen=True)
class ReadOptions:
    """Each is worked out from the file unless it is given."""

    dates: Literal["dmy", "mdy"] | None = None
    """Whether 03/04/2026 is day first or month first."""
    decimal: Literal[".", ","] | None = None
    delimiter: str | None = None
    encoding: str | None = None
    header_row: int | None = None
    """The row that holds the headers, counting from 1; 0 if there is none."""
    missing: Sequence[str] = ()
    """Cell texts that mean NULL."""
    text: Sequence[str] = ()
    """Columns to keep exactly as they are written."""

    def __post_init__(self) -> None:
        if self.dates not in (None, "dmy", "mdy"):
            raise SourceError(f"The date order is 'dmy' or 'mdy', not {self.dates!r}.")
        if self.decimal not in (None, ".", ","):
            raise SourceError(f"The decimal mark is '.' or ',', not {self.decimal!r}.")
        if self.delimiter is not None and (len(self.delimiter) != 1 or self.delimiter in '"\r\n'):
            raise SourceError(f"The delimiter is one character, not {self.delimiter!r}.")
        try:
            codecs.lookup(self.encoding or "utf-8")
        except LookupError as error:
            raise SourceError(f"There is no encoding {self.encoding!r}.") from error
        for name in ("missing", "text"):
            given = getattr(self, name)
            object.__setattr__(self, name, (given,) if isinstance(given, str) else tuple(given))
