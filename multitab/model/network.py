"""BART with the head that an encoding needs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from multitab.model.attention import KeysValues, attend, by_head, hiding, link_bias
from multitab.model.bart import Bart
from multitab.model.batches import SourceBatch, TargetBatch
from multitab.model.calibration import Calibration
from multitab.model.heads import Memory, PointerHead, TokenHead
from multitab.model.linear import Linear
from multitab.model.tokenizer import TextTokenizer
from multitab.prompt.encoding import NO_GROUP, Prompt, Source, Target
from multitab.prompt.registry import ENCODINGS
from multitab.tables.database import Database

_ENCODED_AT_ONCE = 640


@dataclass
class Reading:
    """What the decoder needs from the encoder."""

    memory: Memory
    cross: list[KeysValues]
    bias: Tensor
    """Hides the sources' padding."""

    def of_examples(self, examples: Tensor) -> Reading:
        cross = [(keys[examples], values[examples]) for keys, values in self.cross]
        return Reading(self.memory.of_examples(examples), cross, self.bias[examples])


class Network(nn.Module):
    def __init__(
        self, bart: Bart, tokenizer: TextTokenizer, encoding: str, without: Sequence[str] = ()
    ) -> None:
        super().__init__()
        self.bart = bart
        self.tokenizer = tokenizer
        self.encoding = encoding
        self.without = tuple(without)
        self.takes_steps = False
        self.calibration = Calibration()
        self.prompt_type = ENCODINGS[encoding]
        self.head: PointerHead | TokenHead
        if symbols := self.prompt_type.symbols:
            words = bart.shared.weight.detach()
            spelt = [words[list(tokenizer.encode(f" {symbol}"))].mean(0) for symbol in symbols]
            feature_count = self.prompt_type.feature_count
            self.head = PointerHead(bart.width, feature_count, torch.stack(spelt))
        else:
            self.head = TokenHead(bart)

    def linears(self) -> list[Linear]:
        return [layer for layer in self.modules() if isinstance(layer, Linear)]

    @property
    def device(self) -> torch.device:
        return self.bart.final_logits_bias.device

    def prompt(self, query: str, database: Database) -> Prompt:
        return self.prompt_type(query, database, self.tokenizer)

    def full_precision(self) -> AbstractContextManager[object]:
        """Pointer scores compare nearly equal cells, which bf16 cannot tell apart."""
        is_mixed = torch.is_autocast_enabled(self.device.type)
        return torch.autocast(self.device.type, enabled=is_mixed and not self.prompt_type.symbols)

    def read(self, sources: Sequence[Source]) -> Reading:
        source = SourceBatch.of(sources, self.prompt_type.feature_count, self.device)
        bart, packing = self.bart, source.packing
        if "features" in self.without:
            source.features.zero_()
        if "links" in self.without:
            source.groups.fill_(NO_GROUP)
        words = (
            F.embedding_bag(source.tokens, bart.shared.weight, source.offsets) * bart.embed_scale
        )
        encoded = torch.cat(list(self._encode(source, words + self.head.describe(source))))
        cross = bart.cross_keys_values(encoded, packing)
        bias = hiding(packing.mask[:, None, None], bart.dtype)
        with self.full_precision():
            return Reading(self.head.remember(source, words, encoded), cross, bias)

    def _encode(self, source: SourceBatch, embeddings: Tensor) -> Iterator[Tensor]:
        """To answer on a CPU, a few examples at a time, so that their states stay in its cache."""
        bart = self.bart
        most = _ENCODED_AT_ONCE if embeddings.is_cpu and not self.training else len(embeddings)
        for examples, rows, packing in source.packing.parts(most):
            groups = source.groups[examples, : packing.mask.shape[1]]
            bias = link_bias(groups, packing.mask, bart.encoder_heads, bart.dtype)
            yield bart.encode(embeddings[rows], source.places[rows], packing, bias)

    def forward(self, sources: Sequence[Source], targets: Sequence[Target]) -> Tensor:
        """The negative log-likelihood of each real target step."""
        reading, target = self.read(sources), TargetBatch.of(targets, self.device)
        packing, heads = target.packing, self.bart.decoder_heads
        inputs = F.pad(target.choices[:, :-1], (1, 0), value=self.head.end)
        steps = torch.arange(inputs.shape[1], device=self.device)
        causal = hiding(steps[:, None] >= steps, self.bart.dtype)

        def self_attend(_: int, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
            query, key, value = map(packing.pad, (query, key, value))
            return packing.pack(attend(query, by_head(key, heads), by_head(value, heads), causal))

        hidden = self.bart.decode(
            packing.pack(self.head.embed(reading.memory, inputs)),
            packing.pack(steps.expand_as(inputs)),
            packing,
            self_attend,
            reading.cross,
            reading.bias,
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
