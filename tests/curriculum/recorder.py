"""A callback that training subprocesses load, to note their batches and to be killed on cue."""

import json
import os
from pathlib import Path

from lightning import Callback


class Recorder(Callback):
    def on_train_batch_start(self, trainer, module, batch, index):
        if os.environ.get("KILL_AT") == str(index):
            os.kill(os.getpid(), int(os.environ["KILL_WITH"]))
        with Path(trainer.default_root_dir, f"rank{trainer.global_rank}.jsonl").open("a") as file:
            print(json.dumps([index, batch.origins]), file=file)
