import json
import os
import pickle
import shutil
from pathlib import Path

import pytest
import torch
from transformers import BartForConditionalGeneration, BartTokenizer

from multitab import MultiTab
from multitab.errors import ModelError
from multitab.model.folder import BASE_MODEL, SHIPPED, locate
from multitab.model.tokenizer import TextTokenizer
from multitab.prompt.paper_format import write_source, write_table
from multitab.sql.execution import run


def test_the_shipped_adapters_are_small():
    assert sum(file.stat().st_size for file in SHIPPED.rglob("*") if file.is_file()) < 50e6


def test_a_downloaded_base_model_is_found_offline(tiny_bart, command, shop):
    env = {**os.environ, "HF_HUB_OFFLINE": "1"}
    assert "8" in command("multitab", "ask", "How many products are there?", shop, env=env).stdout


def test_a_stock_bart_trained_in_the_papers_format_answers(tiny_bart, music, tmp_path):
    """Trained with transformers alone, and saved as the paper's checkpoints are."""
    sql, tokenizer = "SELECT name FROM band WHERE formed = 2011", TextTokenizer(tiny_bart)
    bart = BartForConditionalGeneration.from_pretrained(tiny_bart)
    texts = write_source(sql, {"band": music.read("band")}), write_table(run(music, sql))
    source, target = (torch.tensor([[0, *tokenizer.encode(f" {t.lower()}"), 2]]) for t in texts)
    optimizer = torch.optim.Adam(bart.parameters(), 3e-3)
    for _ in range(80):
        optimizer.zero_grad()
        bart(source, labels=target).loss.backward()
        optimizer.step()
    bart.config.save_pretrained(tmp_path)
    torch.save(bart.state_dict(), tmp_path / "pytorch_model.bin")
    tokenizer.save(tmp_path)
    settings = {
        "tokenizer_class": "TapexTokenizer",
        "do_lower_case": True,
        "add_prefix_space": True,
    }
    (tmp_path / "tokenizer_config.json").write_text(json.dumps(settings))

    model = MultiTab.load(tmp_path)
    answer = model.predict(sql, music, "generate")
    assert (answer.result.rows, answer.verified) == ([("McAllister",), ("Nine Rivers",)], True)
    with pytest.raises(ModelError, match="generate mode"):
        model.predict("How many bands?", music)


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


@pytest.mark.filterwarnings("ignore:Detected pickle protocol")
def test_loading_never_unpickles_code(tiny_bart, music, tmp_path):
    shutil.copy(tiny_bart / "config.json", tmp_path)
    (tmp_path / "pytorch_model.bin").write_bytes(pickle.dumps(Trap(tmp_path / "ran")))
    with pytest.raises(ModelError):
        MultiTab.load(tmp_path).predict("SELECT 1 FROM band", music, "generate")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("manifest", "cause"),
    [
        ('{"format_version": 99, "encoding": "sql", "encoding_version": 1}', "newer"),
        ('{"format_version": 1, "encoding": "sql", "encoding_version": 99}', "newer"),
        ("{", "damaged"),
    ],
)
def test_an_unknown_format_is_refused(tmp_path, manifest, cause):
    (tmp_path / "sql").mkdir()
    (tmp_path / "sql" / "multitab.json").write_text(manifest)
    with pytest.raises(ModelError, match=cause):
        MultiTab.load(tmp_path)


def test_a_folder_without_a_model_is_refused(tmp_path):
    for folder in (tmp_path, tmp_path / "absent", "absent"):
        with pytest.raises(ModelError):
            MultiTab.load(folder)


def test_tokens_are_those_of_transformers(tiny_bart):
    theirs = BartTokenizer.from_pretrained(locate(BASE_MODEL))
    for text in (" Zoë's  12,345.6 €\n日本", "a </s> <mask>b"):
        wanted = theirs.encode(text, add_special_tokens=False, split_special_tokens=True)
        for folder in (tiny_bart, locate(BASE_MODEL)):
            assert list(TextTokenizer(folder).encode(text)) == wanted
