from dataclasses import replace

import pytest
import torch
from transformers import BartForConditionalGeneration

from multitab.model.decoding import search
from multitab.model.int8 import has_int8
from multitab.model.linear import Linear
from multitab.model.loading import load_bart
from multitab.model.network import Network
from multitab.prompt.encoding import EOS, Example
from multitab.sql.execution import run

ASKED = [
    ("names of French bands", "SELECT name FROM band WHERE country = 'France'"),
    ("tracks by length, longest first", "SELECT name, seconds FROM track ORDER BY seconds DESC"),
]


def prepared(tiny_bart, music, encoding):
    torch.manual_seed(0)
    network = Network(*load_bart(tiny_bart), encoding)
    prompts = [network.prompt(q if encoding == "sql" else sql, music) for q, sql in ASKED]
    examples = [Example(question, music, sql, run(music, sql)) for question, sql in ASKED]
    targets = [prompt.target(example) for prompt, example in zip(prompts, examples, strict=True)]
    return network, [prompt.source for prompt in prompts], targets


def test_losses_equal_those_of_transformers(tiny_bart, music):
    network, sources, targets = prepared(tiny_bart, music, "paper")
    theirs = BartForConditionalGeneration.from_pretrained(tiny_bart)
    losses = network(sources, targets).split([len(target) for target in targets])
    for source, target, ours in zip(sources, targets, losses, strict=True):
        tokens, labels = torch.tensor(source.tokens).T, torch.tensor(target).T
        torch.testing.assert_close(ours.mean(), theirs(tokens, labels=labels).loss)


@pytest.mark.parametrize("encoding", ["cells", "sql"])
def test_padding_changes_no_loss(tiny_bart, music, encoding):
    network, sources, targets = prepared(tiny_bart, music, encoding)
    alone = [network([source], [target]) for source, target in zip(sources, targets, strict=True)]
    torch.testing.assert_close(network(sources, targets), torch.cat(alone), atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("encoding", ["cells", "sql", "paper"])
def test_search_finds_what_was_taught_with_the_probability_that_training_gives(
    tiny_bart, music, encoding
):
    network, sources, targets = prepared(tiny_bart, music, encoding)
    for source in sources:
        source.allowed = None  # It would share out the probability of what it forbids.
    optimizer = torch.optim.Adam(network.parameters(), 3e-3)
    for _ in range(120):
        optimizer.zero_grad()
        network(sources, targets).mean().backward()
        optimizer.step()
    for index, hypotheses in enumerate(search(network, sources, beams=3, margin=20)):
        assert hypotheses[0].steps == [choices[0] for choices in targets[index][:-1]]
        for steps, probability in hypotheses[:2]:
            target = [[step] for step in (*steps, network.head.end)]
            expected = (-network([sources[index]], [target]).sum()).exp().item()
            assert probability == pytest.approx(expected, rel=1e-2)


def test_an_output_that_is_cut_off_is_never_returned(tiny_bart, music):
    network, sources, _ = prepared(tiny_bart, music, "paper")
    network.head.output.bias[[EOS, 100]] = torch.tensor([-1e4, 50])
    assert search(network, sources[:1], beams=2, margin=0) == [[]]


@pytest.mark.parametrize("encoding", ["cells", "sql"])
def test_a_batch_changes_no_search(tiny_bart, music, encoding):
    network, sources, _ = prepared(tiny_bart, music, encoding)
    for number, source in enumerate(sources := [replace(s) for s in sources * 3]):
        source.max_steps = 3 + 4 * number
    together = search(network.eval(), sources, beams=4, margin=30)
    for index, source in enumerate(sources):
        (alone,) = search(network, [source], beams=4, margin=30)
        assert [h.steps for h in alone] == [h.steps for h in together[index]]


def test_lanes_and_short_encoder_runs_change_no_search(tiny_bart, music, monkeypatch):
    network, sources, _ = prepared(tiny_bart, music, "sql")
    sources = [replace(source, max_steps=8) for source in sources * 4]
    plain, threads = search(network.eval(), sources, beams=4, margin=30), torch.get_num_threads()
    monkeypatch.setattr("multitab.model.batches._POSITIONS_PER_BATCH", 3 * len(sources[0]))
    monkeypatch.setattr("multitab.model.network._ENCODED_AT_ONCE", 1)
    torch.set_num_threads(2)
    split, threads_after = search(network, sources, beams=4, margin=30), torch.get_num_threads()
    torch.set_num_threads(threads)
    assert threads_after == 2
    assert any(plain)
    for ours, theirs in zip(split, plain, strict=True):
        assert [h.steps for h in ours] == [h.steps for h in theirs]


@pytest.mark.skipif(not has_int8(torch.device("cpu")), reason="the CPU has no VNNI")
def test_int8_gives_nearly_the_outputs_and_gradients_of_fp32_whatever_the_batch():
    torch.manual_seed(0)
    layer = Linear(torch.randn(96, 64), torch.randn(96))
    layer.adapt(torch.randn(4, 64), torch.randn(96, 4))
    rows = (torch.randn(5, 64) * torch.tensor([[1e-3], [1], [1e3], [0], [-5]])).requires_grad_()

    def results():
        output = layer(rows)
        return output, *torch.autograd.grad(output.square().sum(), rows)

    exact = results()
    layer.quantize()
    for ours, theirs in zip(results(), exact, strict=True):
        assert ((ours - theirs).norm(dim=1) <= 0.03 * theirs.norm(dim=1)).all()
    assert torch.equal(layer.forwards(rows.detach()[1:2]), layer.forwards(rows.detach())[1:2])


def test_dropout_drops_its_share_and_keeps_the_mean(tiny_bart):
    bart, _ = load_bart(tiny_bart)
    bart.dropout = 0.25
    torch.manual_seed(0)
    dropped = bart._dropped(torch.ones(999, 63))
    assert (dropped == 0).float().mean() == pytest.approx(0.25, abs=0.01)
    assert dropped.mean() == pytest.approx(1, abs=0.02)
