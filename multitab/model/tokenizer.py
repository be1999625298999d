"""BART's tokenizer, for text that must stay text."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from tokenizers import Tokenizer, decoders, models, pre_tokenizers

_SHORT_TEXT = 64
_SPECIAL = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
_WHOLE, _VOCABULARY, _MERGES = "tokenizer.json", "vocab.json", "merges.txt"


def has_tokenizer(folder: Path) -> bool:
    return any((folder / name).exists() for name in (_WHOLE, _VOCABULARY))


class TextTokenizer:
    """Adds no special tokens, and never reads one from the text: `</s>` in a cell is plain."""

    def __init__(self, folder: Path) -> None:
        if (folder / _WHOLE).exists():
            pairs = Tokenizer.from_file(str(folder / _WHOLE)).model
        else:
            pairs = models.BPE.from_file(str(folder / _VOCABULARY), str(folder / _MERGES))
        self._backend = Tokenizer(pairs)
        self._backend.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
        self._backend.decoder = decoders.ByteLevel()
        self._backend.add_special_tokens(_SPECIAL)
        self._backend.encode_special_tokens = True
        self._encode_short = lru_cache(maxsize=65536)(self._encode)

    def encode(self, text: str) -> Sequence[int]:
        return self._encode_short(text) if len(text) <= _SHORT_TEXT else self._encode(text)

    def _encode(self, text: str) -> Sequence[int]:
        return tuple(self._backend.encode(text, add_special_tokens=False).ids)

    def decode(self, tokens: Sequence[int]) -> str:
        return self._backend.decode(list(tokens), skip_special_tokens=True)

    def save(self, folder: Path) -> None:
        self._backend.model.save(str(folder))
