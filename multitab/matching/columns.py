"""Schema matching: which column of one table holds what a column of the other does."""

from __future__ import annotations

from collections import Counter
from itertools import product

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz
from scipy.stats import ks_2samp
from sklearn.metrics import adjusted_mutual_info_score

from multitab.matching.cells import Side
from multitab.matching.embedding import Embedding
from multitab.matching.pairs import Pairs, all_pairs, text_vectors
from multitab.tables.words import name_words

_ROWS_SAMPLED, _ANCHORS_USED = 2000, 300
_LEAST_SCORE = 0.25


def pair_columns(left: Side, right: Side, anchors: Pairs, embedding: Embedding) -> Pairs:
    """By their values as a whole, by their cells in surely matched rows, and a little by name."""
    first, second = embedding.of_columns()
    anchors = anchors.where(np.argsort(-anchors.score, kind="stable")[:_ANCHORS_USED])
    contents = np.maximum(_shared_contents(left, right), 0.7 * (first @ second.T))
    scores, fits = np.zeros_like(contents), np.zeros_like(contents)
    for i, j in product(range(len(left.texts)), range(len(right.texts))):
        names = (" ".join(name_words(s.table.columns[k])) for s, k in ((left, i), (right, j)))
        named = 0.3 * max(fuzz.token_sort_ratio(*names) / 50 - 1, 0)
        is_counter = i not in left.telling or j not in right.telling
        content = (
            0
            if is_counter
            else max(contents[i, j], _alike_numbers(left.numbers[i], right.numbers[j]))
        )
        cells = [(left.texts[i][a], right.texts[j][b]) for a, b, _ in zip(*anchors, strict=True)]
        blanks_apart = [float(bool(ours) != bool(theirs)) for ours, theirs in cells]
        blanks_apart = blanks_apart or [abs(left.shares_filled[i] - right.shares_filled[j])]
        cells = [pair for pair in cells if all(pair)]
        trust = 0.7 * len(cells) / (len(cells) + 3)
        evidence = trust * _agreement(cells) + (1 - trust) * content
        # Of columns that are otherwise alike, prefer those that are blank in the same rows.
        fits[i, j] = 1 - 0.7 * np.mean(blanks_apart)
        scores[i, j] = evidence + named * (1 - evidence)
    pairs = all_pairs(scores * fits).where(scores.ravel() >= _LEAST_SCORE).mutual()
    return pairs._replace(score=scores[pairs.left, pairs.right])


def _shared_contents(left: Side, right: Side) -> NDArray:
    def bags(side: Side) -> list[str]:
        return [" ".join(texts[:: len(texts) // _ROWS_SAMPLED + 1]) for texts in side.texts]

    first, second = text_vectors(bags(left), bags(right))
    return (first @ second.T).toarray()


def _alike_numbers(first: NDArray | None, second: NDArray | None) -> float:
    if first is None or second is None or np.isnan(first).all() or np.isnan(second).all():
        return 0
    known = (numbers[~np.isnan(numbers)] for numbers in (first, second))
    return 0.8 * (1 - ks_2samp(*known, method="asymp").statistic)


def _agreement(cells: list[tuple[str, str]]) -> float:
    """How alike the paired cells are, beyond chance; or how well one predicts the other."""
    if not cells:
        return 0
    first, second = zip(*cells, strict=True)
    paired, chance = (
        np.mean([fuzz.token_set_ratio(a, b) for a, b in zip(first, others, strict=True)])
        for others in (second, second[1:] + second[:1])
    )
    spelt = max((paired - chance) / (100 - chance) if chance < 100 else 1, paired / 50 - 1)
    repeats = all(1 < len(Counter(side)) <= 0.6 * len(cells) for side in (first, second))
    return max(spelt, 0.8 * adjusted_mutual_info_score(first, second) if repeats else 0, 0)
