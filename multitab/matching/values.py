"""Values that stand for the same thing, such as `EN` and `English`."""

from __future__ import annotations

from collections import Counter

import numpy as np

from multitab.matching.cells import Side
from multitab.matching.embedding import Embedding
from multitab.matching.pairs import Pairs, nearest_sparse, text_vectors


def pair_values(
    left: Side, right: Side, i: int, j: int, rows: Pairs, embedding: Embedding
) -> Pairs:
    """Values of two matched columns, each given as the first row that holds it.

    Evidence comes from the matched rows in which two values meet, and from their spelling. A value
    that both columns hold stands for itself, and is left out.
    """
    first, second = left.table.column(i), right.table.column(j)
    common = set(first) & set(second) | {None}
    ours, theirs = (
        {cell: row for row, cell in reversed(list(enumerate(cells))) if cell not in common}
        for cells in (first, second)
    )
    if not ours or not theirs:
        return rows.where(np.zeros(0, np.int64))
    our_rows, their_rows = np.array(list(ours.values())), np.array(list(theirs.values()))
    our_texts, their_texts = (
        [left.texts[i][r] for r in our_rows],
        [right.texts[j][r] for r in their_rows],
    )
    spelt = nearest_sparse(*text_vectors(our_texts, their_texts), 2)
    scores = {(our_rows[a], their_rows[b]): 0.9 * score for a, b, score in zip(*spelt, strict=True)}

    meetings = Counter((first[a], second[b]) for a, b, _ in zip(*rows, strict=True))
    our_uses, their_uses = (
        Counter(first[a] for a in rows.left),
        Counter(second[b] for b in rows.right),
    )
    for (our, their), count in meetings.items():
        if our in ours and their in theirs:
            together = 2 * count / (our_uses[our] + their_uses[their] + 1)
            pair = ours[our], theirs[their]
            scores[pair] = 1 - (1 - together) * (1 - scores.get(pair, 0))
    if not scores:
        return rows.where(np.zeros(0, np.int64))

    found = np.array(list(scores)).T
    pairs = Pairs(found[0], found[1], np.array(list(scores.values())))
    vectors = (
        embedding.of_values([t[r] for r in at])
        for t, at in ((left.texts[i], found[0]), (right.texts[j], found[1]))
    )
    embedded = np.einsum("ij,ij->i", *vectors).clip(0, 1)
    return pairs._replace(score=0.9 * pairs.score + 0.1 * embedded).strictly_mutual()
