"""What names say about which column refers to which."""

from __future__ import annotations

from functools import lru_cache

from multitab.tables.schema import ColumnId
from multitab.tables.words import name_words, stem

EXACT = 3
_IDENTIFYING = {"id", "code", "no", "num", "number", "nr", "key", "ref", "sku", "uuid", "pk", "fk"}
_GENERIC = _IDENTIFYING | {"name", "title", "ref", "tbl", "dim", "list", "data", "index", "row"}
_SUPERIORS = {
    "parent",
    "manager",
    "supervisor",
    "boss",
    "report",
    "head",
    "mentor",
    "previou",
    "next",
}


@lru_cache(maxsize=65536)
def _words(name: str) -> frozenset[str]:
    """Stems, with an ending such as that of `custid` split off."""
    words = set()
    for word in filter(str.isalnum, name_words(name)):
        ending = next((e for e in ("id", "code", "name") if word.endswith(e) and word != e), "")
        is_word = word in ("paid", "valid", "void", "grid", "fluid", "liquid", "acid", "bid", "aid")
        words |= (
            {stem(word)} if is_word or not ending else {stem(word.removesuffix(ending)), ending}
        )
    return frozenset(word for word in words if not word.isdigit())


def is_identifier(name: str) -> bool:
    return bool(_words(name) & _IDENTIFYING)


def _alike(first: str, second: str) -> bool:
    short, long = sorted((first, second), key=len)
    return short == long or (len(short) >= 3 and (long.startswith(short) or long.endswith(short)))


def _covers(words: frozenset[str], wanted: frozenset[str]) -> bool:
    return bool(wanted) and all(any(_alike(word, other) for other in words) for word in wanted)


def owns(column: ColumnId) -> bool:
    """Whether the name is that of its own table's key: `id`, or `shop_id` or `sid` in `shops`."""
    subject, table = _words(column.column) - _GENERIC, _words(column.table) - _GENERIC
    if len(subject) == 1 and len(table) == 1 and min(table).startswith(min(subject)):
        return True
    return not subject or (_covers(table, subject) and _covers(subject, table))


def name_evidence(child: ColumnId, parent: ColumnId, parent_is_first: bool) -> tuple[float, str]:
    """From 0, for none, to EXACT; with the reason."""
    said, own = _words(child.column), _words(parent.column)
    subject, table = said - _GENERIC, _words(parent.table) - _GENERIC
    is_key = parent_is_first or bool(own & _IDENTIFYING)
    if child.table == parent.table:
        if parent_is_first and owns(parent) and subject & _SUPERIORS:
            return 2, "it names a superior in its own table"
        return 0, ""
    if said == own | _words(parent.table) != own:
        return EXACT, "it is named after that table and column"
    if _covers(subject, table) and (parent_is_first or (owns(parent) and own & _GENERIC)):
        if _covers(table, subject) and (owns(parent) or not said & _IDENTIFYING):
            return EXACT if owns(parent) else 2, "it is named after that table"
        # `home_team` and `home_team_id` refer to a team, but `team_size` and `home_games` do not.
        ends_with_table = _covers(table, frozenset(name_words(child.column)[-1:]))
        if is_key and (
            is_identifier(child.column) or (ends_with_table and child.column[-1] != "s")
        ):
            return 1.5, "it is named after that table"
    if subject and said == own:
        is_entity = is_key or _covers(table, subject)
        return (2.5, "they share a name") if is_entity else (0, "their values match")
    if is_key and own - _GENERIC and own < said:
        return 1.5, "its name includes the other's"
    if is_key and owns(parent) and is_identifier(child.column) and _covers(table, subject):
        return 1.5, "it is named after that table"
    return 0, "their values match"
