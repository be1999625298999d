import json
import os
import signal
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

from curriculum.synthesis.cli import write_dataset
from curriculum.synthesis.corpus import Recipe, examples


@pytest.fixture(scope="module")
def fit(command, tiny_bart, tmp_path_factory):
    folder = tmp_path_factory.mktemp("training")
    sizes = {"train": 256, "validation": 5}
    recipe = Recipe("single", max_rows=4)
    write_dataset({s: examples(recipe, [], n, s, set()) for s, n in sizes.items()}, folder / "data")

    def lessons(split):
        settings = {"path": str(folder / "data"), "split": split}
        return [{"class_path": "curriculum.lessons.Synthetic", "init_args": settings}]

    config = {
        "checkpoint_every": 5,
        "model": {"base": str(tiny_bart), "adapter_rank": 4, "dropout": 0.1},
        "data": {"train": lessons("train"), "validation": lessons("validation"), "batch_size": 4},
        "trainer": {
            "max_steps": 32,
            "accelerator": "cpu",
            "callbacks": [{"class_path": "recorder.Recorder"}],
        },
    }
    (folder / "config.yaml").write_text(json.dumps(config))

    def run(out, *options, status=0, **variables):
        env = {**os.environ, "PYTHONPATH": str(Path(__file__).parent), **variables}
        arguments = ["fit", "--config", folder / "config.yaml", "--out", out, *options]
        return command("multitab-train", *arguments, status=status, env=env)

    return run


def batches(out, rank=0):
    return dict(map(json.loads, (out / f"rank{rank}.jsonl").read_text().splitlines()))


def test_a_killed_run_resumes_to_the_same_batches_and_weights(fit, tmp_path):
    whole, broken = tmp_path / "whole", tmp_path / "broken"
    fit(whole)
    fit(broken, status=-signal.SIGKILL, KILL_AT="8", KILL_WITH=str(int(signal.SIGKILL)))
    fit(broken, status=1, KILL_AT="22", KILL_WITH=str(int(signal.SIGTERM)))
    assert not (broken / "model").exists()
    assert "another run" in fit(broken, "--data.seed", 5, status=1).stderr
    fit(broken)

    assert batches(broken) == batches(whole)
    assert len((broken / "rank0.jsonl").read_text().splitlines()) < 32 + 10
    ours, theirs = (torch.load(run / "last.ckpt")["state_dict"] for run in (broken, whole))
    torch.testing.assert_close(ours, theirs, rtol=0, atol=0)
    adapter = load_file(whole / "model" / "table" / "adapter_model.safetensors")
    assert all(weights.any() for name, weights in adapter.items() if "fc1.lora_B" in name)


def test_a_run_that_stops_early_exports_nothing(fit, tmp_path):
    assert "Stopped at step" in fit(tmp_path, "--trainer.max_time", "00:00:00:00", status=1).stderr
    assert not (tmp_path / "model").exists()


def test_two_processes_see_each_example_once(fit, tmp_path):
    fit(tmp_path, "--trainer.devices", 2, "--trainer.strategy", "ddp", MASTER_ADDR="127.0.0.1")
    seen = [
        index for rank in (0, 1) for batch in batches(tmp_path, rank).values() for _, index in batch
    ]
    assert len(seen) == len(set(seen)) >= 250
    assert (tmp_path / "model" / "table" / "multitab.json").exists()
