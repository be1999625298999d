"""Fitting a model's confidence on the validation examples."""

from __future__ import annotations

from collections.abc import Sequence

from sklearn.linear_model import LogisticRegression

from multitab.model.calibration import Calibration, log_odds

_FEWEST_OF_EACH = 10


def fit_calibration(outcomes: Sequence[tuple[float, bool]]) -> Calibration | None:
    """From uncalibrated probabilities, and whether each answer was right. None if too few."""
    right = [is_right for _, is_right in outcomes]
    if min(sum(right), len(right) - sum(right)) < _FEWEST_OF_EACH:
        return None
    fitted = LogisticRegression().fit([[log_odds(p)] for p, _ in outcomes], right)
    return Calibration(round(float(fitted.coef_[0, 0]), 4), round(float(fitted.intercept_[0]), 4))
