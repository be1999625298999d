import pytest
import torch

from multitab.model.decoding import search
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
    losses = network(sources, targets).split([len(target) for target in targets])
    for source, target, ours in zip(sources, targets, losses, strict=True):
        tokens, labels = torch.tensor(source.tokens).T, torch.tensor(target).T
        torch.testing.assert_close(ours.mean(), network.bart(tokens, labels=labels).loss)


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
    optimizer = torch.optim.Adam(network.parameters(), 3e-3)
    for _ in range(120):
        optimizer.zero_grad()
        network(sources, targets).mean().backward()
        optimizer.step()
    for index, hypotheses in search(network, sources, beams=3, margin=20):
        assert hypotheses[0].steps == [choices[0] for choices in targets[index][:-1]]
        for steps, probability in hypotheses[:2]:
            target = [[step] for step in (*steps, network.head.end)]
            expected = (-network([sources[index]], [target]).sum()).exp().item()
            assert probability == pytest.approx(expected, rel=1e-2)


def test_an_output_that_is_cut_off_is_never_returned(tiny_bart, music):
    network, sources, _ = prepared(tiny_bart, music, "paper")
    network.bart.final_logits_bias[0, [EOS, 100]] = torch.tensor([-1e4, 50])
    assert list(search(network, sources[:1], beams=2, margin=0)) == [(0, [])]
