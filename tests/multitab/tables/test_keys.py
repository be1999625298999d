import pandas as pd
import pytest

import multitab
from multitab.errors import SourceError


def keys(tables, **options):
    found = multitab.describe(multitab.open_tables(tables, **options))["foreign_keys"]
    return {"{table}.{column}>{parent_table}.{parent_column}".format(**key) for key in found}


def frames(**tables):
    return {name: pd.DataFrame(columns) for name, columns in tables.items()}


def test_keys_are_found_between_csv_files(shop):
    assert keys(shop) == {"orders.customer_id>customers.id", "orders.product_id>products.id"}
    assert [table["primary_key"] for table in multitab.describe(shop)["tables"]] == [["id"]] * 3


def test_declared_keys_are_kept(music):
    assert keys(music) == {"album.band_id>band.id", "track.album_id>album.id"}


@pytest.mark.parametrize(
    ("tables", "expected"),
    [
        (frames(cats={"id": [1, 2, 3]}, planets={"id": [1, 2, 3]}), set()),
        (frames(cats={"id": [1001, 1002, 1003]}, planets={"id": [1001, 1002, 1003]}), set()),
        (frames(cats={"cat_id": [1, 2, 3]}, planets={"planet_id": [1, 2], "moons": [1, 1]}), set()),
        (frames(team={"id": [1, 2, 3]}, job={"team_size": [2, 2, 3]}), set()),
        (frames(team={"id": [1, 2]}, game={"team_id": [7, 8, 8]}), set()),
        (frames(team={"id": [1, 2]}, game={"home_team": [1, 1]}), {"game.home_team>team.id"}),
        (frames(Teams={"ID": [1, 2]}, game={"TeamID": [1.0, None, 1]}), {"game.TeamID>Teams.ID"}),
        (frames(staff={"id": [1, 2, 3], "manager_id": [1, 1, 2]}), {"staff.manager_id>staff.id"}),
        (
            frames(port={"code": ["OSL", "LIS", "RIX"]}, trip={"to": ["OSL", "LIS", "RIX", "OSL"]}),
            {"trip.to>port.code"},
        ),
    ],
)
def test_names_and_values_must_both_fit(tables, expected):
    assert keys(tables) == expected


def test_a_user_can_state_and_remove_keys(shop):
    stated = ["orders.quantity=products.id", "orders.product_id="]
    assert keys(shop, keys=stated) == {
        "orders.customer_id>customers.id",
        "orders.quantity>products.id",
    }
    with pytest.raises(SourceError, match="buyer"):
        keys(shop, keys=["orders.buyer=customers.id"])
