"""A stage's training and validation data."""

from __future__ import annotations

import random
from contextlib import suppress
from pathlib import Path
from typing import Any

from lightning import LightningDataModule
from lightning.pytorch.utilities import rank_zero_info
from torch.utils.data import DataLoader

from curriculum.lessons import Lesson, Steps, answered
from curriculum.running import other_run
from curriculum.stream import BatchStream
from multitab.errors import MultiTabError, SourceError
from multitab.prompt.encoding import Example, Source, Target

_VALIDATION_BATCH = 64


class StageData(LightningDataModule):
    def __init__(
        self,
        train: list[Lesson],
        validation: list[Lesson] | None = None,
        test: list[Lesson] | None = None,
        batch_size: int = 16,
        validation_size: int = 256,
        max_source_length: int = 1024,
        max_target_length: int = 1024,
        seed: int = 0,
    ) -> None:
        """Mixes lessons into batches.

        Args:
            train: The lessons to learn from.
            validation: The lessons that are scored during training and by `validate`.
            test: The lessons that `test` scores, in full.
            batch_size: Examples in each process's batch.
            validation_size: The most examples to score from each validation lesson.
            max_source_length: A training example with more positions is left out, never cut.
            max_target_length: Likewise, for output steps.
            seed: Fixes the order of examples, and their variants.
        """
        super().__init__()
        self._train, self._validation, self._test = train, validation or [], test or []
        self._batch_size = batch_size
        self._validation_size = validation_size
        self._max_lengths = max_source_length, max_target_length
        self._seed = seed

    def train_dataloader(self) -> BatchStream:
        trainer = self.trainer
        assert trainer
        if trainer.max_steps <= 0:
            raise MultiTabError("Set trainer.max_steps: the stream of examples has no end.")
        lessons = _present(self._train)
        if not lessons:
            raise SourceError("None of the training lessons' paths exists.")
        for lesson in lessons:
            rank_zero_info(f"Training on {len(lesson):,} examples from {lesson.location}")
        return BatchStream(
            lessons,
            self.encode,
            batch_size=self._batch_size,
            length=trainer.max_steps * trainer.accumulate_grad_batches,
            seed=self._seed,
            rank=trainer.global_rank,
            world_size=trainer.world_size,
        )

    @property
    def teaches_steps(self) -> bool:
        return any(isinstance(lesson, Steps) for lesson in self._train)

    @property
    def has_validation(self) -> bool:
        return bool(_present(self._validation))

    def val_dataloader(self) -> list[DataLoader]:
        return [self._scored(item, self._validation_size) for item in _present(self._validation)]

    def test_dataloader(self) -> list[DataLoader]:
        return [self._scored(lesson, len(lesson)) for lesson in _present(self._test)]

    def _scored(self, lesson: Lesson, size: int) -> DataLoader:
        """This rank's share of a fixed sample. None is repeated to even out the shares."""
        assert self.trainer
        sample = random.Random(0).sample(range(len(lesson)), min(size, len(lesson)))
        examples: Any = []
        for index in sample[self.trainer.global_rank :: self.trainer.world_size]:
            with suppress(MultiTabError):
                examples.append(answered(lesson.example(index, random.Random(index))))
        return DataLoader(examples, batch_size=_VALIDATION_BATCH, collate_fn=list)

    def encode(self, example: Example) -> tuple[Source, Target]:
        assert self.trainer
        module: Any = self.trainer.lightning_module
        return module.encode(example, *self._max_lengths)

    def state_dict(self) -> dict[str, Any]:
        return {"stream": repr((self._train, self._batch_size, self._max_lengths, self._seed))}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        if self.trainer and self.trainer.state.fn == "fit" and state != self.state_dict():
            raise other_run("the training data")

    def transfer_batch_to_device(self, batch: Any, device: Any, dataloader_idx: int) -> Any:
        return batch  # It holds no tensors: the network makes them, on its own device.


def _present(lessons: list[Lesson]) -> list[Lesson]:
    absent = [
        lesson for lesson in lessons if lesson.optional and not Path(lesson.location).exists()
    ]
    for lesson in absent:
        rank_zero_info(f"Skipping the optional lesson {lesson.location}, which does not exist")
    return [lesson for lesson in lessons if lesson not in absent]
