"""The Spider train databases that no stage trains on. Checkpoints are chosen on them."""

HELD_OUT = frozenset(
    {
        "behavior_monitoring",
        "climbing",
        "cre_Theme_park",
        "entrepreneur",
        "hospital_1",
        "school_player",
        "shop_membership",
        "swimming",
    }
)
