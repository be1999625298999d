"""BART's tokenizer, for text that must stay text."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from transformers import BartTokenizer

_SHORT_TEXT = 64


class TextTokenizer:
    """Adds no special tokens, and never reads one from the text: `</s>` in a cell is plain."""

    def __init__(self, folder: Path) -> None:
        # Named outright because the paper's checkpoints ask for TapexTokenizer, which is gone.
        self._tokenizer = BartTokenizer.from_pretrained(folder, add_prefix_space=False)
        self._backend = self._tokenizer.backend_tokenizer
        self._backend.encode_special_tokens = True
        self._backend.no_truncation()
        self._backend.no_padding()
        self._encode_short = lru_cache(maxsize=65536)(self._encode)

    def encode(self, text: str) -> Sequence[int]:
        return self._encode_short(text) if len(text) <= _SHORT_TEXT else self._encode(text)

    def _encode(self, text: str) -> Sequence[int]:
        return tuple(self._backend.encode(text, add_special_tokens=False).ids)

    def decode(self, tokens: Sequence[int]) -> str:
        return self._backend.decode(list(tokens), skip_special_tokens=True)

    def save(self, folder: Path) -> None:
        self._tokenizer.save_pretrained(folder)
