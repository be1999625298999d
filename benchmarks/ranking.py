"""Fits the weights of `multitab/prompt/plausibility.py` on the held-out Spider train databases."""

import argparse
import random
from collections.abc import Iterator
from contextlib import suppress

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

from curriculum.lessons import Questions, answered
from multitab import MultiTabError
from multitab.evaluation.metrics import score
from multitab.model.decoding import search
from multitab.model.folder import SHIPPED
from multitab.model.loading import load_for_answering
from multitab.prompt.linking import Links
from multitab.prompt.plausibility import WEIGHTS, signals
from multitab.sql.comparison import is_ordered
from multitab.sql.execution import run
from multitab.sql.parsing import parse
from multitab.sql.pieces import to_pieces
from multitab.tables.keys import with_inferred_keys


def beams(lesson: Questions) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """For each question with a right beam: each beam's signals, and whether it is the best."""
    network = load_for_answering(SHIPPED / "sql")
    examples = [answered(lesson.example(i, random.Random(0))) for i in range(len(lesson))]
    prompts = [network.prompt(e.query, with_inferred_keys(e.database)) for e in examples]
    for index, hypotheses in search(network, [prompt.source for prompt in prompts], 6, 5):
        example, rows, grades = examples[index], [], []
        schema, links = example.database.schema, Links(example.query, example.database)
        ordered = is_ordered(parse(example.sql, schema))
        for steps, probability in hypotheses:
            with suppress(MultiTabError):
                if sql := prompts[index].read(steps):
                    counts = score(run(example.database, sql), example.answer, ordered=ordered)
                    sizes = signals(to_pieces(sql, schema), example.query, links)
                    rows.append([np.log(probability), *(sizes[name] for name in WEIGHTS)])
                    grades.append(counts["execution_matches"] + counts["table_matches"])
        if any(grades):
            yield np.array(rows), np.array(grades) == max(grades)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("spider")
    path = parser.parse_args().spider
    lessons = (Questions(path=path, held_out=True, whole_database=w) for w in (False, True))
    lists = [pair for lesson in lessons for pair in beams(lesson)]

    def loss(weights: np.ndarray) -> float:
        misses = (logsumexp(x @ weights) - logsumexp(x[best] @ weights) for x, best in lists)
        return sum(misses) + (weights[1:] ** 2).sum()

    fitted = minimize(loss, np.eye(1 + len(WEIGHTS))[0]).x
    print(dict(zip(WEIGHTS, (fitted[1:] / fitted[0]).round(1).tolist(), strict=True)))


if __name__ == "__main__":
    main()
