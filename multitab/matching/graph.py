"""EmbDI's graph of rows, columns and tokens, and random walks on it."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array

from multitab.matching.cells import Side

WALK_LENGTH = 60


class Graph:
    """Each token is joined to the rows and columns that hold it. A missing value has no node.

    A cell that both tables have is one token. Any other is split into its words.
    """

    def __init__(self, left: Side, right: Side) -> None:
        sizes = [len(left), len(right), len(left.texts), len(right.texts)]
        first_rows, second_rows, first_columns, second_columns, start = np.cumsum([0, *sizes])
        self.rows = np.arange(first_rows, second_rows), np.arange(second_rows, first_columns)
        self.columns = np.arange(first_columns, second_columns), np.arange(second_columns, start)
        self.tokens: dict[str, int] = {}
        cells = [{text for i in side.telling for text in side.texts[i]} for side in (left, right)]
        self._whole = cells[0] & cells[1]
        edges, held = [], []
        for side, rows, columns in zip((left, right), self.rows, self.columns, strict=True):
            places = [
                (self.tokens.setdefault(token, start + len(self.tokens)), row, columns[index])
                for index in side.telling
                for row, text in zip(rows, side.texts[index], strict=True)
                for token in self.split(text)
            ]
            triples = np.array(places, np.int64).reshape(-1, 3)
            edges += [triples[:, [0, 1]], triples[:, [0, 2]]]
            held.append(np.unique(triples[:, 0]))
        self.size = int(start) + len(self.tokens)
        ends = np.concatenate(edges).T
        links = coo_array((np.ones(ends.shape[1], bool), tuple(ends)), (self.size, self.size))
        self._links = (links + links.T).tocsr()
        # From every token, a much larger table would swamp the other.
        is_lopsided = max(sizes[:2]) > 1.5 * min(sizes[:2])
        shared = np.intersect1d(held[0], held[1])
        self._starts = shared if is_lopsided and len(shared) else np.union1d(*held)
        self._row_count = int(first_columns)

    def split(self, text: str) -> list[str]:
        return [text] if text and text in self._whole else text.split()

    def walks(self, budget: int, rng: np.random.Generator) -> NDArray[np.int64]:
        """About `budget` nodes in all. Each walk opens with a row of its starting token."""
        if not len(self._starts):
            return np.empty((0, WALK_LENGTH), np.int64)
        walks = np.empty((max(budget // WALK_LENGTH, 1), WALK_LENGTH), np.int64)
        walks[:, 1] = np.resize(rng.permutation(self._starts), len(walks))
        rows = self._links[:, : self._row_count]
        walks[:, 0] = _step(rows.indptr, rows.indices, walks[:, 1], rng)
        for place in range(2, WALK_LENGTH):
            walks[:, place] = _step(
                self._links.indptr, self._links.indices, walks[:, place - 1], rng
            )
        return walks


def _step(
    starts: NDArray, neighbours: NDArray, nodes: NDArray, rng: np.random.Generator
) -> NDArray:
    return neighbours[rng.integers(starts[nodes], starts[nodes + 1])]
