"""Plausible values for generated columns."""

from __future__ import annotations

import random
from collections.abc import Callable
from datetime import date, timedelta

from multitab.tables.table import Cell

_LISTS = {
    "given": "Aisha Ben Carlos Dana Elif Farid Grace Hiro Ines Jonas Kofi Lena Mateo Nora Omar "
    "Priya Quinn Rosa Sven Tara Uma Viktor Wen Ximena Yusuf Zoe Anna David Maria Peter Sara Tom",
    "family": "Adams Berg Chen Diaz Evans Fischer Gupta Haddad Ito Jones Kim Lopez Mensah Novak "
    "O'Brien Patel Rossi Silva Tanaka Usman Vega Walsh Yang Zielinski Brown Miller Müller",
    "city": "Austin Bergen Cairo Denver Edinburgh Florence Geneva Hanoi Izmir Jakarta Kyoto Lagos "
    "Madrid Nairobi Oslo Porto Quito Riga Seattle Toronto Utrecht Vienna Warsaw New_York "
    "San_Diego Cape_Town Buenos_Aires",
    "country": "Argentina Brazil Canada Denmark Egypt Finland Germany India Japan Kenya Mexico "
    "Norway Peru Spain Turkey Vietnam Italy Australia South_Korea New_Zealand United_Kingdom",
    "quality": "Amber Blue Bright Broken Cedar Classic Compact Golden Green Hidden Iron Little "
    "Lost Maple Northern Quiet Rapid Red Royal Silver Smart Sunny Wild",
    "object": "Basket Bolt Cable Chair Clock Desk Filter Kettle Ladder Lamp Mirror Pump Sensor "
    "Shelf Stool Valve",
    "landmark": "Bay Bridge Creek Gardens Grove Harbour Hill Lake Meadow Park Point Ridge Valley",
    "notion": "Autumn Dream Echo Feast Garden Horizon Journey Letter Night Promise River Secret",
    "suffix": "Ltd Inc Group Partners Works Supply Systems &_Sons",
}
_WORDS = {kind: [w.replace("_", " ") for w in words.split()] for kind, words in _LISTS.items()}
_PATTERNS = {
    "given": "given",
    "family": "family",
    "city": "city",
    "country": "country",
    "person": "given family",
    "thing": "quality object",
    "place": "quality landmark",
    "title": "quality notion",
    "company": "family suffix",
}
_FLAGS: tuple[tuple[Cell, Cell], ...] = (
    ("Yes", "No"),
    ("Y", "N"),
    (1, 0),
    ("True", "False"),
    ("yes", "no"),
    ("T", "F"),
)


def value_maker(kind: str, bounds: tuple[int, ...], rng: random.Random) -> Callable[[], Cell]:
    """Draws one column's values, in a style that is fixed for the column."""
    if kind in ("city", "country"):
        some = rng.sample(_WORDS[kind], rng.randint(3, 9))
        return lambda: rng.choice(some)
    if kind in _PATTERNS:
        return lambda: " ".join(rng.choice(_WORDS[part]) for part in _PATTERNS[kind].split())
    flags, decimals = rng.choice(_FLAGS), rng.choice((None, None, 2))
    year, days = rng.randint(1998, 2025), rng.choice((120, 700, 1500))
    prefix = rng.choice(("", "00", "A", "REF-", "X"))
    makers: dict[str, Callable[[], Cell]] = {
        "whole": lambda: rng.randint(*bounds),
        "real": lambda: round(rng.uniform(*bounds), 1),
        "money": lambda: round(rng.uniform(*bounds), decimals),
        "percent": lambda: round(rng.uniform(0, 100), 1),
        "year": lambda: year - rng.randint(0, 8),
        "date": lambda: (date(year, 1, 1) + timedelta(rng.randrange(days))).isoformat(),
        "flag": lambda: rng.choice(flags),
        "code": lambda: f"{prefix}{rng.randint(1000, 99999)}",
        "email": lambda: f"{rng.choice(_WORDS['given']).lower()}{rng.randint(1, 99)}@example.com",
    }
    return makers[kind]
