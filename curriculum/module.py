"""One stage of the curriculum, as a Lightning module."""

from __future__ import annotations

import time
from collections import defaultdict
from contextlib import suppress
from typing import Any, Literal, get_args

import torch
from lightning import LightningModule
from lightning.pytorch.utilities.types import OptimizerLRScheduler
from torch import Tensor
from torch.optim import Optimizer

from curriculum.calibrating import fit_calibration
from curriculum.lessons import answered
from curriculum.running import other_run
from curriculum.stream import Batch
from curriculum.student import Student, task_of
from curriculum.synthesis.replies import right_reply
from multitab.answer import Answer
from multitab.errors import LimitError, ModelError, MultiTabError
from multitab.evaluation.metrics import Counts, percentages, score
from multitab.model.folder import BASE_MODEL
from multitab.model.int8 import has_int8
from multitab.model.stepping import Stepper
from multitab.predictor import MultiTab
from multitab.prompt.encoding import MAX_POSITIONS, Example, Source, Target
from multitab.prompt.step import Operator
from multitab.prompt.step_prompt import StepPrompt
from multitab.sql.comparison import is_ordered
from multitab.sql.parsing import parse

CHECKPOINT_VERSION = 1
_LOSS_BATCH = 8
_SHAPING = ("encoding", "adapter_rank", "learning_rate", "weight_decay", "dropout", "without")


class Stage(LightningModule):
    def __init__(
        self,
        encoding: Literal["cells", "paper", "sql"] = "cells",
        base: str = BASE_MODEL,
        start_from: str | None = None,
        borrow: bool = True,
        adapter_rank: int | None = 32,
        learning_rate: float = 4e-4,
        warmup: float = 0.03,
        cooldown: float = 0.6,
        weight_decay: float = 0.01,
        dropout: float = 0.0,
        without: list[Literal["features", "links"]] | None = None,
    ) -> None:
        """Trains one part of a model.

        Args:
            encoding: `cells` and `paper` teach it to write tables; `sql`, to write queries.
            base: The BART to begin from, as a folder or a hub name.
            start_from: A model to continue: an earlier stage's export, a hub name or `shipped`.
            borrow: If `start_from` lacks this encoding's part, begin from a copy of its other
                part. If false, begin from `base`.
            adapter_rank: The rank of the LoRA adapter; null trains every weight.
            learning_rate: AdamW's highest rate.
            warmup: The share of the steps over which the rate rises from zero.
            cooldown: The share of the steps, at the end, over which it falls to zero.
            weight_decay: AdamW's decay.
            dropout: BART's dropout on embeddings and residual branches.
            without: Table-aware additions to leave out, for ablations: the `features` added to
                each embedding, and the `links` between rows, columns and equal values.
        """
        super().__init__()
        self.save_hyperparameters()
        self.strict_loading = False
        self.student = Student.start(
            encoding, base, start_from, adapter_rank, borrow, without or ()
        )
        self.network = self.student.network
        self.network.bart.dropout = dropout
        self.train()
        self.validated_at: int | None = None
        self._seed = torch.initial_seed()
        self._counts: dict[int, Counts] = defaultdict(Counts)
        self._outcomes: list[tuple[float, bool]] = []
        self._step_began = time.perf_counter()

    def setup(self, stage: str) -> None:
        if getattr(getattr(self.trainer, "datamodule", None), "teaches_steps", False):
            if self.network.encoding != "cells":
                raise ModelError("Only the `cells` encoding can be taught steps.")
            self.network.takes_steps = True
        if self.trainer.precision == "bf16-mixed":
            self.shrink_frozen_weights(self.trainer.strategy.root_device)

    def shrink_frozen_weights(self, device: torch.device) -> None:
        """To int8 where the device has it, and else to bf16, which autocast would do each step."""
        for layer in self.network.linears():
            if has_int8(device) and not (layer.weight.requires_grad or layer.forwards):
                layer.quantize()
        for parameter in self.parameters():
            if not parameter.requires_grad:
                parameter.data = parameter.data.bfloat16()

    def encode(
        self, example: Example, max_source: int = MAX_POSITIONS, max_target: int = MAX_POSITIONS
    ) -> tuple[Source, Target]:
        if example.step:
            asked = StepPrompt(example.step, self.network.tokenizer)
            return asked.source, asked.target(right_reply(example.step))
        task = task_of(self.network.encoding)
        prompt = self.network.prompt(example.query, example.database)
        if len(prompt.source) > max_source:
            raise LimitError("The source is too long to train on.")
        target = prompt.target(answered(example) if task == "table" else example)
        if len(target) > min(max_target, prompt.source.max_steps):
            raise LimitError("The target is too long to train on.")
        return prompt.source, target

    def training_step(self, batch: Batch, batch_index: int) -> Tensor:
        # A checkpoint holds no random state, so dropout's is derived from the step.
        torch.manual_seed(hash((self._seed, self.global_rank, batch_index)))
        losses = self.network(batch.sources, batch.targets)
        size, now = len(batch.sources), time.perf_counter()
        self.log("train/loss", losses.mean(), prog_bar=True, batch_size=size)
        self.log("train/examples_per_second", size / (now - self._step_began), batch_size=size)
        self._step_began = now
        return losses.mean()

    def validation_step(self, examples: list[Example], _: int, dataloader_idx: int = 0) -> None:
        counts, encoded = self._counts[dataloader_idx], []
        for example in examples:
            with suppress(MultiTabError):
                encoded.append(self.encode(example))
        encoded.sort(key=lambda pair: len(pair[0]))
        for start in range(0, len(encoded), _LOSS_BATCH):
            losses = self.network(*zip(*encoded[start : start + _LOSS_BATCH], strict=True))
            counts.update(micronats=round(losses.sum().item() * 1e6), steps=len(losses))

        if steps := [example.step for example in examples if example.step]:
            for step, (reply, _probability) in zip(
                steps, Stepper(self.network)(steps), strict=True
            ):
                counts[f"asked {step.operator}"] += 1
                counts[f"right {step.operator}"] += reply == right_reply(step)
        else:
            self._score(examples, counts)

    def _score(self, examples: list[Example], counts: Counts) -> None:
        task = task_of(self.network.encoding)
        outcomes = MultiTab({task: self.network}).attempt_many(
            [(example.query, example.database) for example in examples],
            "execute" if task == "sql" else "generate",
        )
        for example, outcome in zip(examples, outcomes, strict=True):
            assert example.answer
            ordered = bool(example.sql and is_ordered(parse(example.sql, example.database.schema)))
            answer = outcome if isinstance(outcome, Answer) else None
            scored = score(answer.result if answer else None, example.answer, ordered=ordered)
            counts.update(scored)
            if answer:
                self._outcomes.append((answer.confidence, bool(scored["execution_matches"])))

    def on_validation_epoch_end(self) -> None:
        self._log_metrics("validation")
        outcomes = [outcome for share in self._gathered(self._outcomes) for outcome in share]
        self.student.calibration = fit_calibration(outcomes) or self.student.calibration
        self._outcomes.clear()
        self.validated_at = self.global_step

    test_step = validation_step

    def on_test_epoch_end(self) -> None:
        self._log_metrics("test")

    def _gathered(self, own: Any) -> list[Any]:
        """Every process's value."""
        shares = [own] * self.trainer.world_size
        if len(shares) > 1:
            torch.distributed.all_gather_object(shares, own)
        return shares

    def _log_metrics(self, split: str) -> None:
        shares = self._gathered(dict(self._counts))
        self._counts.clear()
        for lesson in sorted({lesson for share in shares for lesson in share}):
            counts = sum((share.get(lesson, Counts()) for share in shares), Counts())
            loss = counts["micronats"] / 1e6 / max(counts["steps"], 1)
            metrics = {"loss": loss, "questions": counts["questions"], **percentages(counts)}
            for operator in get_args(Operator):
                if asked := counts[f"asked {operator}"]:
                    metrics[f"{operator}_steps"] = 100 * counts[f"right {operator}"] / asked
            prefix = f"{split}_{lesson + 1}" if lesson else split
            for name, value in metrics.items():
                self.log(
                    f"{prefix}/{name}", float(value), prog_bar=name == "table_em", sync_dist=True
                )

    def progress(self, step: int) -> float:
        """The share of the run that is done halfway through this step."""
        return (step + 0.5) / self.trainer.max_steps

    def configure_optimizers(self) -> OptimizerLRScheduler:
        settings = self.hparams
        optimizer = torch.optim.AdamW(
            [parameter for parameter in self.parameters() if parameter.requires_grad],
            lr=settings["learning_rate"],
            betas=(0.9, 0.98),
            weight_decay=settings["weight_decay"],
            fused=self.device.type == "cpu",
        )

        def share_of_rate(step: int) -> float:
            done = self.progress(step)
            rising, falling = (
                done / max(settings["warmup"], 1e-9),
                (1 - done) / max(settings["cooldown"], 1e-9),
            )
            return max(min(rising, 1, falling), 0)

        schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, share_of_rate)
        return {"optimizer": optimizer, "lr_scheduler": {"scheduler": schedule, "interval": "step"}}

    def configure_gradient_clipping(self, optimizer: Optimizer, *_: Any, **settings: Any) -> None:
        # Lightning's own refuses a fused optimizer, even where no gradient is scaled.
        if limit := self.trainer.gradient_clip_val:
            torch.nn.utils.clip_grad_norm_(optimizer.param_groups[0]["params"], limit)

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        trained = {name for name, parameter in self.named_parameters() if parameter.requires_grad}
        checkpoint["state_dict"] = {name: checkpoint["state_dict"][name] for name in trained}
        checkpoint["multitab"] = {
            "version": CHECKPOINT_VERSION,
            "encoding_version": self.network.prompt_type.version,
            "start": self.student.start_digest,
        }

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        saved = checkpoint.get("multitab", {})
        versions = saved.get("version"), saved.get("encoding_version")
        if versions != (CHECKPOINT_VERSION, self.network.prompt_type.version):
            raise ModelError("The checkpoint is not multitab's, or is from a newer version.")
        settings = checkpoint[self.CHECKPOINT_HYPER_PARAMS_KEY]
        changed = [name for name in _SHAPING if settings[name] != self.hparams[name]]
        if saved["start"] != self.student.start_digest:
            changed.append("the starting model")
        if changed:
            raise other_run(changed[0])
