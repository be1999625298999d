"""`python -m curriculum.tiny_bart FOLDER`: a small untrained BART, for smoke runs and tests."""

from __future__ import annotations

import sys
from pathlib import Path

import torch
from transformers import BartConfig, BartForConditionalGeneration

from multitab.model.folder import BASE_MODEL, locate
from multitab.model.tokenizer import TextTokenizer


def save_tiny_bart(folder: Path) -> None:
    base = locate(BASE_MODEL)
    sizes = {"layers": 2, "attention_heads": 4, "ffn_dim": 128}
    shape = {
        f"{side}_{name}": size for side in ("encoder", "decoder") for name, size in sizes.items()
    }
    torch.manual_seed(0)
    bart = BartForConditionalGeneration(BartConfig.from_pretrained(base, d_model=64, **shape))
    bart.save_pretrained(folder)
    TextTokenizer(base).save(folder)


if __name__ == "__main__":
    save_tiny_bart(Path(sys.argv[1]))
