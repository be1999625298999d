"""Scored pairs of positions, and finding the nearest ones without a matrix of all pairs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack
from sklearn.feature_extraction.text import TfidfVectorizer
from sparse_dot_topn import sp_matmul_topn

_BLOCK_CELLS = 4_000_000
_MOST_POSTINGS = 400
"""A term in more rows than this of both tables is too common to look for neighbours by."""


class Pairs(NamedTuple):
    left: NDArray[np.int64]
    right: NDArray[np.int64]
    score: NDArray[np.floating]

    def where(self, chosen: NDArray) -> Pairs:
        return Pairs(self.left[chosen], self.right[chosen], self.score[chosen])

    def rivals(self) -> tuple[NDArray, NDArray]:
        """For each pair, the best score of another pair with its left, and with its right."""
        return _best_other(self.left, self.score), _best_other(self.right, self.score)

    def mutual(self) -> Pairs:
        """Pairs that are each other's nearest, and again among what those leave over."""
        taken: tuple[set[int], set[int]] = set(), set()
        kept = []
        for index in np.lexsort((self.right, self.left, -self.score)).tolist():
            left, right = self.left[index], self.right[index]
            if left not in taken[0] and right not in taken[1]:
                taken[0].add(left)
                taken[1].add(right)
                kept.append(index)
        return self.where(np.array(kept, np.int64))

    def strictly_mutual(self) -> Pairs:
        return self.where((self.score >= np.maximum(*self.rivals())) & (self.score > 0)).mutual()


def _best_other(groups: NDArray, scores: NDArray) -> NDArray:
    order = np.lexsort((-scores, groups))
    is_best = np.diff(groups[order], prepend=-1) != 0
    best = np.flatnonzero(is_best)[np.cumsum(is_best) - 1]
    padded = np.append(np.where(is_best, 0, scores[order]), 0)
    other = np.empty_like(scores)
    other[order] = np.where(is_best, padded[best + 1], scores[order][best])
    return other


def all_pairs(scores: NDArray) -> Pairs:
    left, right = np.indices(scores.shape).reshape(2, -1)
    return Pairs(left, right, scores.ravel())


def dot(left: Any, right: Any, pairs: Pairs) -> NDArray:
    """The product of each pair's vectors, which are rows of dense or sparse matrices."""
    products = [np.zeros(0)]
    for start in range(0, len(pairs.left), 50_000):
        first, second = left[pairs.left[start:][:50_000]], right[pairs.right[start:][:50_000]]
        product = first * second if isinstance(first, np.ndarray) else first.multiply(second)
        products.append(np.asarray(product.sum(1)).ravel())
    return np.concatenate(products)


def _both_ways(left: Any, right: Any, forward: NDArray, backward: NDArray) -> Pairs:
    found = np.unique(np.concatenate([forward, backward[::-1]], 1), axis=1).astype(np.int64)
    pairs = Pairs(found[0], found[1], np.zeros(found.shape[1]))
    return pairs._replace(score=dot(left, right, pairs))


def nearest_dense(left: NDArray, right: NDArray) -> Pairs:
    def search(first: NDArray, second: NDArray) -> NDArray:
        blocks = np.array_split(first, len(first) * len(second) // _BLOCK_CELLS + 1)
        best = np.concatenate([(block @ second.T).argmax(1) for block in blocks])
        return np.stack([np.arange(len(first)), best])

    return _both_ways(left, right, search(left, right), search(right, left))


def nearest_sparse(left: csr_matrix, right: csr_matrix, count: int) -> Pairs:
    """Each row's `count` nearest on the other side, among those that share a rare term."""
    postings = left.getnnz(0).astype(np.int64) * right.getnnz(0)
    rare = np.flatnonzero((postings > 0) & (postings <= _MOST_POSTINGS**2))
    if not len(rare):
        rare = np.arange(left.shape[1])
    first, second = left[:, rare], right[:, rare]
    found = (sp_matmul_topn(a, b.T.tocsr(), count) for a, b in ((first, second), (second, first)))
    return _both_ways(left, right, *(np.stack(matrix.nonzero()) for matrix in found))


def term_vectors(left: Sequence[str], right: Sequence[str], *, by: str) -> tuple[Any, Any]:
    """TF-IDF unit vectors, by `word`, or by `letters`: runs of three, whatever the spacing."""
    vectorizer = TfidfVectorizer(
        analyzer=str.split if by == "word" else _trigrams, sublinear_tf=True, dtype=np.float32
    )
    vectors = vectorizer.fit_transform([*left, *right, "?"])
    return vectors[: len(left)], vectors[len(left) : -1]


def text_vectors(left: Sequence[str], right: Sequence[str]) -> tuple[Any, Any]:
    """Words and letters together."""
    words, letters = (term_vectors(left, right, by=kind) for kind in ("word", "letters"))
    first, second = (hstack(parts).tocsr() * 0.5**0.5 for parts in zip(words, letters, strict=True))
    return first, second


def _trigrams(text: str) -> list[str]:
    joined = f" {text.replace(' ', '')} "
    return [joined[start : start + 3] for start in range(len(joined) - 2)]
