"""BART with the head that an encoding needs."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from transformers import BartForConditionalGeneration

from multitab.model import layers
from multitab.model.batches import SourceBatch, TargetBatch
from multitab.model.calibration import Calibration
from multitab.model.heads import Memory, PointerHead, TokenHead
from multitab.model.tokenizer import TextTokenizer
from multitab.prompt.encoding import Prompt, Source, Target
from multitab.prompt.registry import ENCODINGS
from multitab.tables.database import Database


@dataclass
class Reading:
    """What the decoder needs from the encoder."""

    memory: Memory
    cross: list[layers.KeysValues]
    mask: Tensor

    def of_examples(self, examples: Tensor) -> Reading:
        cross = [(keys[examples], values[examples]) for keys, values in self.cross]
        return Reading(self.memory.of_examples(examples), cross, self.mask[examples])


class Network(nn.Module):
    def __init__(
        self, bart: BartForConditionalGeneration, tokenizer: TextTokenizer, encoding: str
    ) -> None:
        super().__init__()
        self.bart = bart
        self.tokenizer = tokenizer
        self.encoding = encoding
        self.calibration = Calibration()
        self.prompt_type = ENCODINGS[encoding]
        self.head: PointerHead | TokenHead = TokenHead(bart)
        if symbols := self.prompt_type.symbols:
            words = bart.model.shared.weight.detach()
            spelt = [words[list(tokenizer.encode(f" {symbol}"))].mean(0) for symbol in symbols]
            feature_count = self.prompt_type.feature_count
            self.head = PointerHead(bart.config.d_model, feature_count, torch.stack(spelt))

    @property
    def device(self) -> torch.device:
        return self.bart.device

    def prompt(self, query: str, database: Database) -> Prompt:
        return self.prompt_type(query, database, self.tokenizer)

    def full_precision(self) -> AbstractContextManager[object]:
        """Pointer scores compare nearly equal cells, which bf16 cannot tell apart."""
        is_mixed = torch.is_autocast_enabled(self.device.type)
        return torch.autocast(self.device.type, enabled=is_mixed and not self.prompt_type.symbols)

    def read(self, sources: Sequence[Source]) -> Reading:
        source = SourceBatch.of(sources, self.prompt_type.feature_count, self.device)
        shared = self.bart.model.shared
        words = F.embedding_bag(source.tokens, shared.weight, source.offsets) * shared.embed_scale
        encoded = layers.encode(self.bart.model, words + self.head.describe(source), source)
        cross = layers.cross_keys_values(self.bart.model, encoded, source.packing)
        with self.full_precision():
            return Reading(self.head.remember(source, words, encoded), cross, source.packing.mask)

    def forward(self, sources: Sequence[Source], targets: Sequence[Target]) -> Tensor:
        """The negative log-likelihood of each real target step."""
        reading, target = self.read(sources), TargetBatch.of(targets, self.device)
        packing, heads = target.packing, self.bart.config.decoder_attention_heads
        inputs = F.pad(target.choices[:, :-1], (1, 0), value=self.head.end)
        steps = torch.arange(inputs.shape[1], device=self.device)
        causal = steps[:, None] >= steps

        def self_attend(_: int, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
            query, key, value = map(packing.pad, (query, key, value))
            return packing.pack(layers.attend(heads, query, key, value, causal))

        hidden = layers.decode(
            self.bart.model,
            packing.pack(self.head.embed(reading.memory, inputs)),
            packing.pack(steps.expand_as(inputs)),
            packing,
            self_attend,
            reading.cross,
            reading.mask,
        )
        history = self.head.history_of(reading.memory, inputs)
        with self.full_precision():
            if isinstance(self.head, TokenHead):
                scores = self.head.scores(reading.memory, hidden, history)
                return F.cross_entropy(scores, packing.pack(target.choices), reduction="none")
            scores = packing.pack(self.head.scores(reading.memory, packing.pad(hidden), history))
        is_wrong = torch.ones_like(scores, dtype=torch.bool)
        is_wrong[target.right[0], target.right[1]] = False
        return scores.logsumexp(-1) - scores.masked_fill(is_wrong, -torch.inf).logsumexp(-1)
