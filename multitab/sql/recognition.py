"""Telling SQL, sound or broken, from English."""

from __future__ import annotations

import re
from difflib import get_close_matches

from multitab.errors import QueryError
from multitab.sql.execution import check
from multitab.tables.database import Database

_COMMENTS = re.compile(r"--[^\n]*|/\*.*?(?:\*/|$)", re.DOTALL)
_QUOTED = re.compile(r"""(?<!\w)'[^']*(?:'|$)|"[^"]*"|`[^`]*`|\[[^\[\]]*\]""")
_STATEMENT = re.compile(
    r"""(insert|replace)\s+(or\s+\w+\s+)?into\b | delete\s+from\b | update\s+\S+\s+set\b
    | (create|drop|alter)\s+((temp|temporary|unique|virtual)\s+)?(table|view|index|trigger)\b
    | (attach|detach)\s+(database\b|\#) | pragma\b | truncate\s+table\b | values\s*\(
    | (vacuum|reindex|analyze|begin|commit|rollback)\s*(;|$|into\s+\#)
    | explain\s+(query\s+plan\s+)?select\b
    | with\s+(recursive\s+)?\S+\s*(\([^()]*\)\s*)?as\s*((not\s+)?materialized\s*)?\(""",
    re.VERBOSE,
)
_SQL_MARKS = re.compile(r"[*;]|\w\(|[a-z]\w*\.[a-z]|\b(form|frm)\b|\b(group|order) by\b")
_PROSE = "the of that who whose which what are have has than every each their me for how please"


def is_sql(query: str, database: Database) -> bool:
    """Whether the query is meant as SQL. "Select the oldest singer" is not."""
    bare = _COMMENTS.sub(" ", _QUOTED.sub("#", query)).strip().lstrip("( \n\t")
    text = bare.lower()
    if _STATEMENT.match(text):
        return True
    words = re.findall(r"\w+", text)
    if not words or not get_close_matches(words[0], ["select"], cutoff=0.8):
        return False
    try:
        check(database, query)
    except QueryError:
        pass
    else:
        return True
    schema = database.schema
    columns = {column.lower() for _, column in schema.columns}
    if text.endswith("?") or (set(_PROSE.split()) - columns).intersection(words):
        return False
    if _SQL_MARKS.search(text) or bare.startswith("SELECT") or len(words) == 1:
        return True
    if "from" not in words[:-1]:
        return False
    after_from = words[words.index("from") + 1]
    tables = [table.name.lower() for table in schema.tables]
    return bool(get_close_matches(after_from, tables, cutoff=0.75)) or words[1] in columns
