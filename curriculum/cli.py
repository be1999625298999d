"""`multitab-train`: a LightningCLI whose runs resume, and export only when they finish."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

from lightning.pytorch import Trainer
from lightning.pytorch.callbacks import ModelCheckpoint
from lightning.pytorch.cli import LightningArgumentParser, LightningCLI
from lightning.pytorch.utilities.exceptions import SIGTERMException

from curriculum.data import StageData
from curriculum.module import Stage
from curriculum.running import ProgressBar, precision_for, quieten
from curriculum.tuning import tune
from multitab.errors import MultiTabError

_DESCRIPTION = (
    "Train and score a stage. To adapt to your own tables, see `multitab-train tune --help`."
)


class TrainingCLI(LightningCLI):
    model: Stage
    datamodule: StageData

    @staticmethod
    def subcommands() -> dict[str, set[str]]:
        return {
            name: skip for name, skip in LightningCLI.subcommands().items() if name != "predict"
        }

    def add_arguments_to_parser(self, parser: LightningArgumentParser) -> None:
        parser.add_argument(
            "--out",
            type=str,
            required=True,
            help="The run's folder, for its logs, its checkpoint and the exported `model`.",
        )
        parser.add_argument(
            "--checkpoint_every", type=int, default=100, help="Steps between checkpoints."
        )

    @property
    def _settings(self) -> Any:
        return self.config[self.subcommand or ""]

    @property
    def _out(self) -> Path:
        return Path(self._settings.out)

    def instantiate_trainer(self, **overrides: Any) -> Trainer:
        settings = self._settings.trainer
        if settings.precision is None:
            overrides["precision"] = precision_for(settings.accelerator)
        self.trainer_defaults["callbacks"] = [
            ModelCheckpoint(
                self._out,
                "last",
                every_n_train_steps=self._settings.checkpoint_every,
                enable_version_counter=False,
            ),
            *([] if settings.enable_progress_bar is False else [ProgressBar()]),
        ]
        return super().instantiate_trainer(
            default_root_dir=self._out, use_distributed_sampler=False, **overrides
        )

    def _prepare_subcommand_kwargs(self, subcommand: str) -> dict[str, Any]:
        arguments = super()._prepare_subcommand_kwargs(subcommand)
        if arguments["ckpt_path"] is None and (self._out / "last.ckpt").exists():
            arguments["ckpt_path"] = self._out / "last.ckpt"
        return arguments

    def after_fit(self) -> None:
        done, planned = self.trainer.global_step, self.trainer.max_steps
        if done < planned:
            raise MultiTabError(f"Stopped at step {done:,} of {planned:,}. Run again to resume.")
        self.trainer.save_checkpoint(self._out / "last.ckpt", weights_only=False)
        if self.model.validated_at != done and self.datamodule.has_validation:
            self.trainer.validate(self.model, datamodule=self.datamodule)
        if self.trainer.is_global_zero:
            self.model.student.export(self._out / "model")
            print(f"Exported {self._out / 'model'}")


def main() -> None:
    quieten()
    try:
        if sys.argv[1:2] == ["tune"]:
            tune(sys.argv[2:], prog_name="multitab-train tune")
        TrainingCLI(
            Stage,
            StageData,
            parser_kwargs={"description": _DESCRIPTION},
            seed_everything_default=0,
            auto_configure_optimizers=False,
            save_config_kwargs={"overwrite": True},
            trainer_defaults={
                "max_epochs": 1,
                "num_sanity_val_steps": 0,
                "enable_model_summary": False,
                "gradient_clip_val": 1.0,
                "log_every_n_steps": 10,
            },
        )
    except SIGTERMException:
        # Lightning would exit with status 0, and make would go on to the next stage.
        sys.exit("Terminated. Run again to resume from the last checkpoint.")
    except MultiTabError as error:
        sys.exit(f"Error: {error}")
