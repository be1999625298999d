"""The model's replies to steps."""

from __future__ import annotations

from collections.abc import Sequence

from multitab.model.decoding import search
from multitab.model.network import Network
from multitab.prompt.step import Reply, Step
from multitab.prompt.step_prompt import StepPrompt


class Stepper:
    """Remembers its counts and sums of digits, of which there are only about a hundred."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._numbers: dict[Step, tuple[Reply, float]] = {}

    def __call__(self, steps: Sequence[Step]) -> list[tuple[Reply, float]]:
        fresh = [step for step in steps if step not in self._numbers]
        prompts = [StepPrompt(step, self._network.tokenizer) for step in fresh]
        found = search(self._network, [prompt.source for prompt in prompts], 1, 0)
        replies = {
            step: (prompt.read(best.steps), best.probability)
            for step, prompt, (best,) in zip(fresh, prompts, found, strict=True)
        }
        self._numbers |= {step: reply for step, reply in replies.items() if step.gives_number}
        return [replies.get(step) or self._numbers[step] for step in steps]
