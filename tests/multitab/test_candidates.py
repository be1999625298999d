import pytest

from multitab.candidates import readings
from multitab.sql.execution import DEFAULT_LIMITS


def test_another_order_of_the_columns_is_not_another_reading(music):
    lists = {"title, sales": 0.5, "sales, title": 0.3, "title, id": 0.1}
    queries = {f"SELECT {items} FROM album": share for items, share in lists.items()}
    found = readings(queries, music, DEFAULT_LIMITS)
    assert [c.result.columns for c in found] == [("title", "sales"), ("title", "id")]
    assert found[0].probability == pytest.approx(0.8)
