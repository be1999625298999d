"""Linking a question's words to names and to stored values."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from multitab.prompt.places import PLACE_WORDS, places_meant
from multitab.prompt.value_index import Profile, ValueIndex
from multitab.tables.database import Database, refusing_unreadable
from multitab.tables.words import (
    STOP_STEMS,
    WORD,
    as_number,
    is_slip,
    name_stems,
    resembles,
    stem,
    stems,
)

_LONGEST_PHRASE = 16
_MATCHES_PER_COLUMN = 4
_COUNT = 12
"""Numbers up to this are more often counts than values."""
_MARKED = re.compile(r"""(?<!\w)["'“‘][^"'”’]+|(?<=[\w,] )(?:[A-Z]\w+|\d{4})""")  # noqa: RUF001
_SPELT_CODES = {"true", "false", "male", "female"}


@dataclass
class ColumnLinks:
    profile: Profile
    mentioned: list[str] = field(default_factory=list)
    """Its values that the question mentions, in any case, number or adjective form."""
    nearly_mentioned: bool = False
    """Whether the question has a slip for one of its values, a part of one, or a like number."""

    @property
    def codes(self) -> list[str]:
        """Values such as `F` or `Yes`, which a question implies without saying."""
        values = self.profile.few_values
        are_codes = all(len(v) <= 3 or v.lower() in _SPELT_CODES for v in values)
        return [v for v in values if are_codes and not v.isdigit() and v not in self.mentioned]


class Links:
    @refusing_unreadable()
    def __init__(self, question: str, database: Database) -> None:
        self._index = database.derived(ValueIndex)
        self.columns = {c: ColumnLinks(self._index.profile(c)) for c in database.schema.columns}
        self.asked = set(stems(question)) - STOP_STEMS
        named = {word for column in self.columns for name in column for word in name_stems(name)}
        self._acronyms = _acronyms(stems(question))
        self.names = {word: said for word in named - STOP_STEMS if (said := self._said(word))}
        """For each stem of a name, the question's stem that matches or resembles it."""
        self.valued: set[str] = set()
        """The question's stems that are part of a mentioned value."""
        self._link_values(question)
        self._link_places()
        self._link_slips(question)
        self._link_parts(question)

    def _said(self, word: str) -> str | None:
        if word in self.asked:
            return word
        resembled = (said for said in self.asked if resembles(word, said))
        return min(resembled, default=self._acronyms.get(word))

    def share_asked(self, name: str) -> float:
        """How much of a name the question says. A word that it only resembles counts less."""
        words = name_stems(name) - STOP_STEMS
        said = sum(1 if word in self.asked else 0.6 * (word in self.names) for word in words)
        return said / len(words) if words else 0

    def _link_values(self, question: str) -> None:
        words, keys = list(WORD.finditer(question)), set()
        joined = {"".join(run): run for run in _runs(stems(question), (2, 3)) if run[0].isalpha()}
        for start, first in enumerate(words):
            for last in words[start : start + _LONGEST_PHRASE]:
                phrase = question[first.start() : last.end()]
                keys |= {" ".join(stems(phrase)), phrase.lower(), f"{phrase.lower()}s"}
        for column, values in self._index.find(keys.union(joined) - {""}).items():
            if column in self.columns:
                telling = [value for value in values if _is_telling(value, question)]
                agreeing = [value for value in telling if _marks_agree(value, telling, question)]
                mentioned = [
                    value for value in agreeing if _stands_alone(value, agreeing, question)
                ]
                self.columns[column].mentioned = mentioned[:_MATCHES_PER_COLUMN]
                for word in stems(" ".join(mentioned)):
                    self.valued.update(joined.get(word, ()), [word])

    def _link_places(self) -> None:
        for word in sorted(self.asked):
            places = places_meant(word)
            for column, values in (self._index.find(places) if places else {}).items():
                holds_places = PLACE_WORDS & (name_stems(column.column) | name_stems(column.table))
                if holds_places and (links := self.columns.get(column)):
                    links.mentioned += [value for value in values if value not in links.mentioned]
                    self.valued.add(word)

    def _link_slips(self, question: str) -> None:
        words = [stem(word) for word in WORD.findall(question) if word.isalpha()]
        unexplained = self.asked - self.valued - set(self.names.values())
        phrases = {
            " ".join(phrase)
            for phrase in _runs(words, (1, 2, 3))
            if unexplained.intersection(phrase)
        }
        for phrase in phrases:
            for key, column in self._index.around(phrase):
                if column in self.columns and is_slip(key, phrase):
                    self.columns[column].nearly_mentioned = True

    def _link_parts(self, question: str) -> None:
        """Quoted and capitalized words that are within values, and numbers of a column's size."""
        marked = set(stems(" ".join(_MARKED.findall(question)))) - self.valued - STOP_STEMS
        numbers = [n for word in WORD.findall(question) if (n := as_number(word) or 0) > _COUNT]
        for links in self.columns.values():
            low, high = links.profile.span
            is_within = any(low <= number <= high for number in numbers)
            links.nearly_mentioned |= is_within or not marked.isdisjoint(links.profile.words)


def _runs(words: list[str], lengths: Iterable[int]) -> list[list[str]]:
    """Each stretch of these lengths that has no function word at either end."""
    runs = (words[at : at + size] for size in lengths for at in range(len(words) - size + 1))
    return [run for run in runs if STOP_STEMS.isdisjoint((run[0], run[-1]))]


def _acronyms(words: list[str]) -> dict[str, str]:
    """`dob` for `date of birth`, with the phrase's last word."""
    return {"".join(word[0] for word in run): run[-1] for run in _runs(words, (3, 4))}


def _stands_alone(value: str, matches: list[str], question: str) -> bool:
    """`York` is not meant if it is said only within `New York`."""
    own, *others, said = (f" {'  '.join(stems(text))} " for text in (value, *matches, question))
    longer = [other for other in others if own in other and own != other]
    return not longer or own in re.sub("|".join(map(re.escape, longer)), " ", said)


def _is_telling(value: str, question: str) -> bool:
    """A value such as `A` or `IN` counts only where the question spells it in the same way."""
    if not STOP_STEMS.issuperset(stems(value)):
        return True
    return value.strip() in [word.strip("\"'.,?") for word in question.split()[1:]]


def _marks_agree(value: str, matches: list[str], question: str) -> bool:
    """`B`, `B+` and `B-` have the same stems. Of such values, keep those that are spelt out."""
    alike = {match.strip().casefold() for match in matches if stems(match) == stems(value)}
    text, spelt = question.casefold(), set()
    for match in sorted(alike, key=len, reverse=True):
        text, count = re.subn(rf"(?<!\w){re.escape(match)}(?![\w+#-])", " ", text)
        if count:
            spelt.add(match)
    if spelt:
        return value.strip().casefold() in spelt
    plain = value.strip().casefold()
    return not plain.endswith(("+", "-", "#")) and not re.search(rf"{re.escape(plain)}[+#]", text)
