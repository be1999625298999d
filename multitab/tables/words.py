"""Words of questions, names and values, in a form that lets them be matched."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

from rapidfuzz import fuzz

WORD = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?(?![^\W_])|[^\W_]+|\S")
"""A number, a run of letters and digits, or a single mark."""

_ALPHANUMERIC = re.compile(r"[^\W_]+")
_CASE_CHANGE = re.compile(r"(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_ACCENTS = re.compile("[\u0300-\u036f]")
_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMBER_WORDS = {word: number for number, word in enumerate(_COUNTING.split())}
_NUMBER_WORDS |= {"single": 1, "once": 1, "twice": 2, "fifteen": 15, "twenty": 20, "thirty": 30}
_NUMBER_WORDS |= {"forty": 40, "fifty": 50, "hundred": 100, "thousand": 1000, "million": 10**6}
_FUNCTION_WORDS = (
    "a all an and are as at be by do doe for from ha have how in is it me no not of on or s show "
    "that the their there to wa what which who with"
)
STOP_STEMS = frozenset(_FUNCTION_WORDS.split())


@lru_cache(maxsize=65536)
def name_words(name: str) -> tuple[str, ...]:
    """`songReleaseYear` and `Song_release_year` are both (song, release, year)."""
    words = WORD.findall(_CASE_CHANGE.sub(" ", name).replace("_", " ").lower())
    return tuple(words) or ("_",)


def unaccented(text: str) -> str:
    """In lower case, without accents."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    """The word without case, accents or a plural ending."""
    word = unaccented(word)
    if len(word) > 4 and word.endswith("ies"):
        return word[:-3] + "y"
    if len(word) > 3 and word.endswith("ie"):
        return word[:-2] + "y"
    if len(singular := word.removesuffix("s")) > 3 and singular.endswith("oe"):
        return singular[:-1]
    if word.endswith(("sses", "xes", "ches", "shes")):
        return word[:-2]
    return word[:-1] if len(word) > 2 and word[-1] == "s" and word[-2] not in "su" else word


def plural(noun: str) -> str:
    if re.search("[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    return (
        noun if noun.endswith("s") else noun + ("es" if noun.endswith(("ch", "sh", "x")) else "s")
    )


def stems(text: str) -> list[str]:
    return [stem(word) for word in _ALPHANUMERIC.findall(text)]


@lru_cache(maxsize=65536)
def name_stems(name: str) -> frozenset[str]:
    return frozenset(stem(word) for word in name_words(name) if word.isalnum())


@lru_cache(maxsize=262144)
def resembles(name: str, said: str) -> bool:
    """Whether a name's stem shortens a question's stem, contains it, or is a slip away from it."""
    if (len(name) >= 3 and said.startswith(name)) or (len(said) >= 4 and said in name):
        return True
    is_contracted = len(name) >= 2 and name[0] == said[0] and name[-1] == said[-1]
    if is_contracted and not set(name[1:]) & set("aeiou") and fuzz.ratio(name, said) >= 50:
        return True
    return is_slip(name, said)


def is_slip(first: str, second: str) -> bool:
    return min(len(first), len(second)) >= 5 and fuzz.ratio(first, second) >= 83


def as_number(word: str) -> int | float | None:
    """The number that a word spells. A code with leading zeros is not one."""
    if re.fullmatch(r"(0|[1-9][0-9]{0,17}|[1-9][0-9]{0,2}(,[0-9]{3})+)(\.[0-9]+)?", word):
        digits = word.replace(",", "")
        return float(digits) if "." in digits else int(digits)
    return _NUMBER_WORDS.get(word.lower())
