"""Fits the weights of `multitab/ranking.py` on held-out Spider databases and exercises."""

import argparse
import math
import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from curriculum.lessons import Exercises, Questions, answered
from multitab import MultiTabError
from multitab.candidates import Proposal, proposals
from multitab.evaluation.metrics import score
from multitab.model.folder import SHIPPED, find_parts
from multitab.parts import Parts
from multitab.ranking import WEIGHTS
from multitab.sql.comparison import is_ordered
from multitab.sql.execution import run
from multitab.sql.parsing import parse
from multitab.tables.keys import with_inferred_keys

HELD_OUT_EXERCISES = Path(__file__).parents[1] / "exercises/held_out"


class Graded(NamedTuple):
    database: str
    proposals: list[Proposal]
    matches: np.ndarray
    """[proposal, (right rows, right table)]"""

    def signals(self, names: Sequence[str]) -> np.ndarray:
        return np.array(
            [
                [math.log(p.probability), *(p.signals.get(n, 0) for n in names)]
                for p in self.proposals
            ]
        )


def graded(lesson: Questions, parts: Parts) -> Iterator[Graded]:
    examples = [answered(lesson.example(i, random.Random(0))) for i in range(len(lesson))]
    databases = [with_inferred_keys(example.database) for example in examples]
    prompts = [parts["sql"].prompt(e.query, d) for e, d in zip(examples, databases, strict=True)]
    found = parts.search("sql", [prompt.source for prompt in prompts])
    for example, database, prompt, beams in zip(examples, databases, prompts, found, strict=True):
        with suppress(MultiTabError):
            proposed = proposals(prompt, beams, database)
            ordered = is_ordered(parse(example.sql, database.schema))
            counts = [
                score(run(database, p.sql), example.answer, ordered=ordered) for p in proposed
            ]
            matches = np.array([[c["execution_matches"], c["table_matches"]] for c in counts])
            yield Graded(database.schema.tables[0].origin.source, proposed, matches)


def fit(lists: Sequence[Graded], names: Sequence[str]) -> np.ndarray:
    grades = [item.matches.sum(1) for item in lists]
    pairs = [
        (i.signals(names), g == g.max()) for i, g in zip(lists, grades, strict=True) if np.ptp(g)
    ]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        total, slope = (weights[1:] ** 2).sum(), 2 * np.r_[0, weights[1:]]
        for signals, is_best in pairs:
            for sign, rows in ((1, signals), (-1, signals[is_best])):
                merits = rows @ weights
                total += sign * (norm := np.logaddexp.reduce(merits))
                slope += sign * np.exp(merits - norm) @ rows
        return total, slope

    weights = minimize(loss, np.eye(1 + len(names))[0], jac=True).x
    return weights / weights[0]


def cross_validated(lists: Sequence[Graded], names: Sequence[str]) -> np.ndarray:
    """Each question's matches, under weights fitted without its database."""
    weights = {
        name: fit([item for item in lists if item.database != name], names)
        for name in {item.database for item in lists}
    }
    return np.array([i.matches[(i.signals(names) @ weights[i.database]).argmax()] for i in lists])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("spider")
    parser.add_argument("--model", default=SHIPPED)
    arguments = parser.parse_args()
    parts, names = Parts(find_parts(arguments.model)), list(WEIGHTS)
    lessons = [
        Questions(path=arguments.spider, held_out=True, whole_database=w) for w in (False, True)
    ]
    lessons.append(Exercises(path=str(HELD_OUT_EXERCISES), whole_database=True))
    by_lesson = [list(graded(lesson, parts)) for lesson in lessons]
    lists, ends = list(chain(*by_lesson)), np.cumsum(list(map(len, by_lesson)))
    orders = {"probability": [], "probability and signals": names}
    matches = {title: cross_validated(lists, used) for title, used in orders.items()}
    matches["an oracle"] = np.array([item.matches.max(0) for item in lists])
    print("Execution accuracy on gold tables, whole databases and exercises, with beams ordered by")
    for title, picked in matches.items():
        shares = zip(np.split(picked, ends[:-1]), lessons, strict=True)
        print(title, *(f"{100 * part[:, 0].sum() / len(lesson):.1f}" for part, lesson in shares))
    print(dict(zip(names, fit(lists, names)[1:].round(2).tolist(), strict=True)))


if __name__ == "__main__":
    main()
