"""Python values as SQLite's kinds of value."""

from __future__ import annotations

import json
import math
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any

from multitab.tables.reading.dates import iso_text
from multitab.tables.table import Cell


def stored_cell(value: Any) -> Cell:
    """Truth values become 1 and 0, durations seconds, and lists JSON. Huge integers become text."""
    if value is None or type(value) in (str, bytes):
        return value
    if isinstance(value, int):
        return int(value) if -(2**63) <= value < 2**63 else str(value)
    if isinstance(value, float):
        return None if math.isnan(value) else float(value)
    if isinstance(value, Decimal):
        is_whole = value.is_finite() and int(value.as_tuple().exponent) >= 0
        return stored_cell(int(value) if is_whole else float(value))
    if isinstance(value, date | time):
        return iso_text(value)
    if isinstance(value, timedelta):
        return value.total_seconds()
    if isinstance(value, list | tuple | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    return stored_cell(value.tolist()) if hasattr(value, "tolist") else str(value)


def written_cell(value: Any) -> Cell:
    """As a CSV export would hold it, so that the same data gives the same table in any format."""
    return str(value).lower() if isinstance(value, bool) else stored_cell(value)
