"""EmbDI's local embeddings: word2vec, trained on the walks."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from gensim.models import Word2Vec
from numpy.typing import NDArray
from sklearn.preprocessing import normalize

from multitab.matching.cells import Side
from multitab.matching.graph import Graph

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Budget:
    steps_per_node: int
    most_steps: int
    dimensions: int


FULL = Budget(steps_per_node=500, most_steps=12_000_000, dimensions=300)
QUICK = Budget(steps_per_node=100, most_steps=1_500_000, dimensions=64)


class Embedding:
    def __init__(self, left: Side, right: Side, budget: Budget, seed: int) -> None:
        self.graph = graph = Graph(left, right)
        steps = min(max(budget.steps_per_node * graph.size, 100_000), budget.most_steps)
        walks = graph.walks(steps, np.random.default_rng(seed))
        logger.info("Embedding %s nodes from %s walks", f"{graph.size:,}", f"{len(walks):,}")
        vectors = np.zeros((graph.size, budget.dimensions), np.float32)
        if len(walks):
            # One worker, since threads would make the result depend on their timing.
            model = Word2Vec(
                _Sentences(walks),
                vector_size=budget.dimensions,
                window=3,
                sg=1,
                min_count=1,
                epochs=1,
                alpha=0.05,
                workers=1,
                seed=seed,
            )
            vectors[model.wv.index_to_key] = model.wv.vectors - model.wv.vectors.mean(0)
        self.vectors: NDArray[np.float32] = normalize(vectors)
        """Unit vectors by node; zero for a node that no walk reached."""

    def of_rows(self) -> tuple[NDArray, NDArray]:
        return self.vectors[self.graph.rows[0]], self.vectors[self.graph.rows[1]]

    def of_columns(self) -> tuple[NDArray, NDArray]:
        return self.vectors[self.graph.columns[0]], self.vectors[self.graph.columns[1]]

    def of_values(self, texts: list[str]) -> NDArray:
        nodes = ([self.graph.tokens.get(t, 0) for t in self.graph.split(text)] for text in texts)
        return normalize([self.vectors[some].sum(0) for some in nodes])


class _Sentences:
    def __init__(self, walks: NDArray) -> None:
        self._walks = walks

    def __iter__(self) -> Iterator[list[int]]:
        return (walk.tolist() for walk in self._walks)
