"""Entity resolution: which row of one table describes what a row of the other does."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from multitab.matching.cells import Side
from multitab.matching.embedding import Embedding
from multitab.matching.pairs import Pairs, dot, nearest_sparse, text_vectors

_CANDIDATES = 6
_FEWEST_TO_LEARN = 15
_LEAST_SURE = 0.2
_ROW_SHARE, _CELL_SHARE, _EMBDI_SHARE = 0.55, 0.37, 0.08


def candidates(left: Side, right: Side) -> Pairs:
    return nearest_sparse(*text_vectors(left.rows, right.rows), _CANDIDATES)


def surest(pairs: Pairs) -> Pairs:
    """The half of the mutual nearest pairs that stand out most from their rivals."""
    return pairs.where(_is_sure(pairs))


def _is_sure(pairs: Pairs) -> NDArray:
    margins = pairs.score - np.maximum(*pairs.rivals())
    is_ahead = (margins > 0) & (pairs.score > _LEAST_SURE)
    return is_ahead & (margins >= np.median(margins[is_ahead])) if is_ahead.any() else is_ahead


def pair_rows(left: Side, right: Side, pairs: Pairs, columns: Pairs, embedding: Embedding) -> Pairs:
    """The candidates rescored by EmbDI and column by column, then matched one to one."""
    by_column = np.array(
        [_likeness(left, right, i, j, pairs) for i, j, _ in zip(*columns, strict=True)]
    )
    cells = pairs.score
    if len(by_column):
        weights = _weights(by_column, pairs)[:, None] * ~np.isnan(by_column)
        total = weights.sum(0)
        weighted = (np.nan_to_num(by_column) * weights).sum(0) / np.maximum(total, 1e-9)
        cells = np.where(total > 0, weighted, pairs.score)
    embedded = dot(*embedding.of_rows(), pairs)
    scores = _ROW_SHARE * pairs.score + _CELL_SHARE * cells + _EMBDI_SHARE * embedded
    return pairs._replace(score=scores.clip(0, 1)).mutual()


def _likeness(left: Side, right: Side, i: int, j: int, pairs: Pairs) -> NDArray:
    """Of each pair's cells in these columns, from 0 to 1; NaN where one is missing."""
    first, second = left.numbers[i], right.numbers[j]
    if first is not None and second is not None:
        gaps = np.abs(first[pairs.left] - second[pairs.right])
        differing = gaps[(gaps > 0) & np.isfinite(gaps)]
        return np.exp(-2 * gaps / (np.median(differing) if len(differing) else 1))
    ours, theirs = left.texts[i], right.texts[j]
    has_ours, has_theirs = (np.array(list(map(bool, texts))) for texts in (ours, theirs))
    is_known = has_ours[pairs.left] & has_theirs[pairs.right]
    return np.where(is_known, dot(*text_vectors(ours, theirs), pairs), np.nan)


def _weights(by_column: NDArray, pairs: Pairs) -> NDArray:
    """How well each column tells the surest pairs from their rivals. No label is used."""
    is_sure = _is_sure(pairs)
    is_rival = np.isin(pairs.left, pairs.left[is_sure]) | np.isin(pairs.right, pairs.right[is_sure])
    if min(is_sure.sum(), (is_rival & ~is_sure).sum()) < _FEWEST_TO_LEARN:
        return np.ones(len(by_column))
    sure, rivals = (np.ma.masked_invalid(by_column[:, x]) for x in (is_sure, is_rival & ~is_sure))
    separation = (sure.mean(1) - rivals.mean(1)) / np.sqrt(sure.var(1) + rivals.var(1) + 0.01)
    return separation.filled(0).clip(min=0)
