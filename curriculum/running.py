"""What every training run shares: its precision, its progress bar and a quiet console."""

from __future__ import annotations

import logging
import warnings
from typing import Any, Literal

import torch
from lightning.pytorch import Trainer
from lightning.pytorch.callbacks import TQDMProgressBar

from multitab.errors import MultiTabError
from multitab.model.loading import best_device, has_bf16

_NOISE = ("does not have many workers", "exists and is not empty", "LeafSpec", "tensorboardX")


def precision_for(accelerator: object) -> Literal["bf16-mixed", "32-true"]:
    device = torch.device("cpu") if accelerator == "cpu" else best_device()
    return "bf16-mixed" if has_bf16(device) else "32-true"


def other_run(difference: str) -> MultiTabError:
    return MultiTabError(
        f"The checkpoint is of another run: {difference} differs. Choose another --out, or delete "
        "the run's folder to start again."
    )


def quieten() -> None:
    for noise in _NOISE:
        warnings.filterwarnings("ignore", f".*{noise}")
    logging.getLogger("lightning.pytorch.utilities.rank_zero").addFilter(
        lambda record: "Tip:" not in record.getMessage()
    )


class ProgressBar(TQDMProgressBar):
    """Counts the whole run's batches. Lightning's own loses its total when a run resumes."""

    def __init__(self, *, shows_total: bool = True) -> None:
        super().__init__()
        self._shows_total = shows_total

    def on_train_epoch_start(self, trainer: Trainer, *_: Any) -> None:
        pass

    def on_train_start(self, *arguments: Any) -> None:
        super().on_train_start(*arguments)
        trainer, bar = self.trainer, self.train_progress_bar
        bar.total = (
            trainer.max_steps * trainer.accumulate_grad_batches if self._shows_total else None
        )
        bar.n = bar.initial = bar.last_print_n = (
            trainer.global_step * trainer.accumulate_grad_batches
        )
