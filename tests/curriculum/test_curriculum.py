import csv
import json
import subprocess

import pytest
from jsonargparse import ArgumentParser
from lightning import Trainer

import multitab
from curriculum.data import StageData
from curriculum.lessons import Questions, answered
from curriculum.module import Stage
from curriculum.student import Student


def logged(run, name):
    files = sorted(run.glob("lightning_logs/*/metrics.csv"))
    rows = [row for file in files for row in csv.DictReader(file.read_text().splitlines())]
    return [float(row[name]) for row in rows if row.get(name)]


def test_a_tiny_bart_learns_through_all_three_stages(root, scripts, tmp_path, music):
    for folder in ("configs", "exercises"):
        (tmp_path / folder).symlink_to(root / folder)
    make = ["make", "-f", root / "Makefile", "SCALE=smoke", f"BIN={scripts}", "INSTALLED="]
    done = subprocess.run([*make, "curriculum"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:]
    assert subprocess.run([*make, "--question", "curriculum"], cwd=tmp_path).returncode == 0

    runs = tmp_path / "runs" / "smoke"
    for stage in ("stage1", "stage2", "finetune-table", "finetune-sql"):
        assert logged(runs / stage, "validation/cell_f1")[-1] > 0
        assert multitab.MultiTab.load(runs / stage / "model")
    for stage in ("stage1", "finetune-sql"):
        first = logged(runs / stage, "train/loss")[0]
        assert logged(runs / stage, "validation/loss")[-1] < first / 2
        assert logged(runs / stage, "validation/table_em")[-1] > 10
    assert logged(runs / "finetune", "validation/sort_steps")[-1] > 30
    model = multitab.MultiTab.load(runs / "finetune" / "model")
    answer = model.predict("SELECT name FROM band ORDER BY id", music, "generate")
    assert [step.operator for step in answer.steps] == ["ORDER BY id", "SELECT name"]


def test_every_config_parses(root):
    parser = ArgumentParser(exit_on_error=False)
    parser.add_argument("--out", type=str, required=True)
    for key, kind in {"model": Stage, "data": StageData, "trainer": Trainer}.items():
        parser.add_class_arguments(kind, key)
    configs = [parser.parse_path(file) for file in (root / "configs").rglob("*.yaml")]
    assert len({config.out for config in configs}) == len(configs) >= 15
    assert all(config.trainer.max_steps > 0 for config in configs)


@pytest.mark.parametrize("encoding", ["cells", "paper"])
@pytest.mark.parametrize("rank", [None, 4])
def test_an_export_loads_with_the_weights_that_were_trained(
    tiny_bart, music, tmp_path, encoding, rank
):
    import torch

    from multitab.model.loading import load_part
    from multitab.prompt.encoding import Example

    student = Student.start(encoding, str(tiny_bart), None, rank, borrow=False)
    with torch.no_grad():
        for weights in student.network.parameters():
            weights += 0.02 * weights.requires_grad * torch.randn_like(weights)
    student.export(tmp_path / "model")
    example = answered(Example("SELECT name FROM band", music, "SELECT name FROM band"))
    prompt = student.network.prompt(example.query, music)
    networks = student.network.eval(), load_part(tmp_path / "model" / "table")
    losses = [network([prompt.source], [prompt.target(example)]) for network in networks]
    torch.testing.assert_close(*losses, atol=0.02, rtol=0.01)
    if encoding == "paper":
        from peft import PeftModel
        from transformers import BartForConditionalGeneration

        part = tmp_path / "model" / "table"
        theirs = BartForConditionalGeneration.from_pretrained(tiny_bart if rank else part)
        theirs = PeftModel.from_pretrained(theirs, part) if rank else theirs
        tokens, labels = (
            torch.tensor(prompt.source.tokens).T,
            torch.tensor(prompt.target(example)).T,
        )
        torch.testing.assert_close(theirs(tokens, labels=labels).loss, losses[1].mean())


def test_jsonl_and_the_papers_layout_are_lessons(tmp_path, music_file, tiny_bart):
    import datasets

    line = {
        "question": "How many bands?",
        "sql": "SELECT count(*) FROM band",
        "tables": str(music_file),
    }
    (tmp_path / "q.jsonl").write_text(json.dumps(line))
    table, answer = '{"columns":["a"],"data":[[4],[5]]}', '{"columns":["a"],"data":[[4]]}'
    record = {"question": "least a?", "table_names": ["t"], "tables": [table], "answer": answer}
    datasets.Dataset.from_list([record]).save_to_disk(tmp_path / "paper")
    stage = Stage("cells", base=str(tiny_bart))
    for path in ("q.jsonl", "paper"):
        example = answered(Questions(path=str(tmp_path / path)).example(0, None))
        steps = [choices[0] for choices in stage.encode(example)[1]]
        assert stage.network.prompt(example.query, example.database).read(steps[:-1]).rows == [(4,)]
