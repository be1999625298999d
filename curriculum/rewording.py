"""A question and its SQL, changed together, so that a small question set is not memorized."""

from __future__ import annotations

import random
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from sqlglot import exp

from curriculum.synthesis.clauses import name_node
from curriculum.synthesis.sampling import stored_rows
from multitab.prompt.query_reading import spoken
from multitab.sql.parsing import first_select, parse, resolve
from multitab.sql.writing import write_sql
from multitab.tables.database import Database
from multitab.tables.schema import ColumnId
from multitab.tables.table import Cell
from multitab.tables.words import STOP_STEMS, name_stems, name_words, plural, stem, stems

_EXTREMES = (
    "highest/lowest largest/smallest maximum/minimum max/min biggest/smallest greatest/lowest "
    "longest/shortest oldest/youngest latest/earliest tallest/shortest heaviest/lightest "
    "descending/ascending decreasing/increasing fastest/slowest most/least"
)
_COMPARATIVES = (
    "more/less greater/smaller higher/lower larger/smaller above/below after/before "
    "older/younger longer/shorter over/under later/earlier taller/shorter bigger/smaller"
)
_IMPLYING = "(old|young|tall|short|long|heavi|light|earli|lat|cheap)(er|est)|before|after|recent"
"""Words that suit only some columns."""
_FUNCTIONS = {"average": exp.Avg, "total": exp.Sum, "maximum": exp.Max, "minimum": exp.Min}
_MIRRORED: dict[type, type[exp.Expr]] = {
    exp.GT: exp.LT,
    exp.LT: exp.GT,
    exp.Max: exp.Min,
    exp.Min: exp.Max,
}
_CHANGE_CHANCE = 0.6


def reworded(question: str, sql: str, database: Database, rng: random.Random) -> tuple[str, str]:
    """With other columns, values, directions and orders, wherever the words make that certain."""
    pair = _Pair(question, parse(sql, database.schema), database, rng)
    if pair.tree.find(exp.Boolean):  # sqlglot writes a JOIN without a condition as ON TRUE.
        return question, sql
    changes: tuple[Callable[[], None], ...] = (
        pair.mirror_extreme,
        pair.mirror_comparison,
        pair.change_function,
        pair.swap_items,
        pair.change_columns,
    )
    for change in changes:
        if rng.random() < _CHANGE_CHANCE:
            change()
    return (question, sql) if pair.question == question else (pair.question, write_sql(pair.tree))


@dataclass
class _Pair:
    question: str
    tree: exp.Expr
    database: Database
    rng: random.Random

    def mirror_extreme(self) -> None:
        nodes = list(self.tree.find_all(exp.Ordered, exp.Min, exp.Max))
        if len(nodes) == 1 and not self._said(
            "at least|at most|top|recent|recently|common|popular"
        ):
            self._mirror(nodes[0], _EXTREMES)

    def mirror_comparison(self) -> None:
        nodes = list(self.tree.find_all(exp.GT, exp.LT, exp.GTE, exp.LTE))
        if len(nodes) == 1 and type(nodes[0]) in _MIRRORED and not self.tree.find(exp.Subquery):
            self._mirror(nodes[0], _COMPARATIVES)

    def _mirror(self, node: exp.Expr, listed: str) -> None:
        pairs = [pair.split("/") for pair in listed.split()]
        opposites = {b: a for a, b in reversed(pairs)} | dict(pairs)
        found = self._said("|".join(opposites))
        if len(found) != 1 or stem(found[0][0]) in self._name_stems():
            return
        self._rewrite(found[0], opposites[found[0][0].lower()])
        if isinstance(node, exp.Ordered):
            was_descending = bool(node.args.get("desc"))
            node.set("desc", None if was_descending else True)
            node.set("nulls_first", was_descending)
        else:
            node.replace(_MIRRORED[type(node)](**node.args))

    def change_function(self) -> None:
        nodes, found = list(self.tree.find_all(exp.AggFunc)), self._said("|".join(_FUNCTIONS))
        if len(nodes) == len(found) == 1 and type(nodes[0]) is _FUNCTIONS[found[0][0].lower()]:
            word = self.rng.choice(list(_FUNCTIONS))
            if nodes[0].parent is self.tree and stem(found[0][0]) not in self._name_stems():
                self._rewrite(found[0], word)
                nodes[0].replace(_FUNCTIONS[word](this=nodes[0].this))

    def swap_items(self) -> None:
        """Two columns of one table that are only selected change places."""
        items = first_select(self.tree).expressions
        plain = [
            (nodes[0], column, match)
            for column, nodes, match in self._mentions()
            if len(nodes) == 1 and any(nodes[0] is item for item in items)
        ]
        if len(plain) > 1:
            (left, column, first), (right, other, second) = plain[:2]
            if column.table == other.table and not set(range(*first.span())) & {second.start()}:
                for match, text in sorted(
                    [(first, second[0]), (second, first[0])], key=lambda pair: -pair[0].start()
                ):
                    self._rewrite(match, text)
                left.set("this", name_node(other.column))
                right.set("this", name_node(column.column))

    def change_columns(self) -> None:
        for column in [column for column, _, _ in self._mentions()]:
            found = [mention for mention in self._mentions() if mention[0] == column]
            if found and self.rng.random() < _CHANGE_CHANCE:
                self._change_column(*found[0])

    def _change_column(self, old: ColumnId, nodes: list[exp.Column], said: re.Match[str]) -> None:
        asked = set(stems(self.question)) | self._name_stems()
        is_shown_only = all(isinstance(n.parent, exp.Select | exp.Group) for n in nodes)
        is_added = any(isinstance(node.parent, exp.Sum | exp.Avg) for node in nodes)
        if not is_shown_only and (self._said(_IMPLYING) or (is_added and self._kind(old)[0])):
            return
        others = [
            column
            for name in self.database.schema[old.table].columns
            if self._is_plain(column := ColumnId(old.table, name))
            and name_stems(name) - STOP_STEMS - asked
            and (is_shown_only or self._kind(column) == self._kind(old))
        ]
        if not others:
            return
        new = self.rng.choice(others)
        texts = [t for n in nodes if n.parent for t in n.parent.iter_expressions() if t.is_string]
        if texts:
            values = [
                cell for cell in self._cells(new) if isinstance(cell, str) and 1 < len(cell) < 30
            ]
            spelt = self._said(re.escape(texts[0].name))
            if len(texts) > 1 or len(spelt) != 1 or not values or spelt[0].start() < said.end():
                return
            texts[0].set("this", self.rng.choice(values))
            self._rewrite(spelt[0], texts[0].name)
        words = _own_words(new) if self.rng.random() < 0.5 else spoken(new.column)
        is_plural = said[0].endswith("s") and not old.column.lower().endswith("s")
        self._rewrite(said, plural(words) if is_plural else words)
        sharing = [
            c for c in self.database.schema.columns if c.column.lower() == new.column.lower()
        ]
        for node in nodes:
            node.set("this", name_node(new.column))
            if len(sharing) > 1 and not node.table and (select := node.parent_select):
                owners = [
                    t for t in select.find_all(exp.Table) if t.name.lower() == new.table.lower()
                ]
                node.set("table", (owners and exp.to_identifier(owners[0].alias_or_name)) or None)

    def _mentions(self) -> Iterator[tuple[ColumnId, list[exp.Column], re.Match[str]]]:
        """Each column that is no key, and that the question names once and nothing else is like."""
        uses: dict[ColumnId, list[exp.Column]] = {}
        for node in self.tree.find_all(exp.Column):
            if mention := resolve(node, self.database.schema):
                uses.setdefault(mention.column, []).append(node)
        for column, nodes in uses.items():
            names = [c.column for c in uses if c != column] + [c.table for c in uses]
            own = _own_words(column)
            forms = {form for n in (spoken(column.column), own) for form in (plural(n), n)}
            found = self._said("|".join(map(re.escape, sorted(forms, key=lambda f: (-len(f), f)))))
            is_alone = not any(set(stems(own)) <= name_stems(name) for name in names)
            if len(found) == 1 and is_alone and self._is_plain(column):
                yield column, nodes, found[0]

    def _is_plain(self, column: ColumnId) -> bool:
        return column not in self.database.schema.key_columns

    def _cells(self, column: ColumnId) -> list[Cell]:
        table = stored_rows(self.database, self.database.schema[column.table])
        index = table.columns.index(column.column)
        return [row[index] for row in table.rows[:50]]

    def _kind(self, column: ColumnId) -> tuple[bool, bool]:
        """Whether it holds text, and whether it is an id."""
        return str in map(type, self._cells(column)), "id" in name_stems(column.column)

    def _name_stems(self) -> set[str]:
        return {
            word for name in self.tree.find_all(exp.Identifier) for word in name_stems(name.name)
        }

    def _said(self, pattern: str) -> list[re.Match[str]]:
        return list(re.finditer(rf"(?i)(?<!\w)(?:{pattern})(?!\w)", self.question))

    def _rewrite(self, match: re.Match[str], text: str) -> None:
        self.question = self.question[: match.start()] + text + self.question[match.end() :]


def _own_words(column: ColumnId) -> str:
    """`song_name` in the table `song` is `name`."""
    words = name_words(column.column)
    return " ".join([word for word in words if stem(word) not in name_stems(column.table)] or words)
