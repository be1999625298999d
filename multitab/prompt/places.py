"""The places that an adjective such as `Italian` may stand for."""

from __future__ import annotations

import re

PLACE_WORDS = frozenset(
    ("country", "nation", "nationality", "citizenship", "continent", "region", "origin", "state")
)
"""Stems in the names of columns that hold places."""

_UNITED_STATES = ("usa", "us", "united state", "america")
_IRREGULAR = {
    "american": _UNITED_STATES,
    "british": ("uk", "united kingdom", "great britain", "britain"),
    "czech": ("czechia", "czech republic"),
    "danish": ("denmark",),
    "dutch": ("netherland",),
    "english": ("england",),
    "finnish": ("finland",),
    "french": ("france",),
    "greek": ("greece",),
    "irish": ("ireland",),
    "norwegian": ("norway",),
    "polish": ("poland",),
    "portuguese": ("portugal",),
    "scottish": ("scotland",),
    "spanish": ("spain",),
    "swiss": ("switzerland",),
    "thai": ("thailand",),
    "uk": ("united kingdom",),
    "us": _UNITED_STATES,
    "usa": _UNITED_STATES,
    "welsh": ("wale",),
}
_ENDINGS = ("", "a", "e", "y", "o", "ia", "ium", "en", "ey", "any")
_LONGEST_CODE = 3
"""`mean` and `than` are not adjectives of `ME` and `THA`."""


def places_meant(stem: str) -> tuple[str, ...]:
    if stem in _IRREGULAR:
        return _IRREGULAR[stem]
    adjective = re.fullmatch(r"(\w{2,}?)(ian|an|ese|ish)", stem)
    places = (adjective[1] + ending for ending in _ENDINGS) if adjective else ()
    return tuple(place for place in places if len(place) > _LONGEST_CODE)
