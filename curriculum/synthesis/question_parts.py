"""The parts of a question: its subject, columns, conditions, measure and grouping."""

from __future__ import annotations

import random
from collections.abc import Iterator

from curriculum.synthesis import phrases
from curriculum.synthesis.clauses import UnsuitableError
from curriculum.synthesis.databases import Generated
from curriculum.synthesis.phrases import GROUPS, LABELS, MEASURES, Attribute, Condition, one_of, sql
from multitab.prompt.periods import MONTH, YEAR
from multitab.prompt.stored_forms import cut_to
from multitab.sql.pieces import ColumnRef, Keyword, Piece, TableRef
from multitab.tables.schema import ColumnId

_TOTALS = {
    "sum": "total|total|total|sum of|overall|combined",
    "avg": "average|average|mean|avg",
    "max": "highest|maximum|largest|max|biggest",
    "min": "lowest|minimum|smallest|min",
}
COUNT = sql("count ( * )")


class QuestionParts:
    """Draws each part in English and in SQL, for one table and the tables that it refers to."""

    def __init__(self, database: Generated, rng: random.Random) -> None:
        self._rng, self._database = rng, database
        children = [key.table for key in database.schema.foreign_keys]
        self._table = rng.choice([*database.tables, *children])
        self._noun, self._nouns = database.nouns[self._table]
        self._own = self._attributes(self._table)
        parents = [
            key.parent_table
            for key in database.schema.foreign_keys
            if key.table == self._table != key.parent_table
        ]
        self._all = self._own + [a for parent in parents for a in self._attributes(parent)]
        self._used: set[ColumnRef] = set()
        self._where: list[Piece] = []

    def _attributes(self, table: str) -> list[Attribute]:
        stored, attributes = self._database.tables[table], []
        for index, name in enumerate(stored.columns):
            meaning = self._database.meanings[ColumnId(table, name)]
            said = (
                meaning.names[0] if self._rng.random() < 0.75 else self._rng.choice(meaning.names)
            )
            if table != self._table and index == next(self._label_places(table), None):
                said = self._database.nouns[table][0]
            elif table != self._table and self._rng.random() < 0.4:
                said = f"{self._database.nouns[table][0]} {said.split()[-1]}"
            cells = tuple(stored.column(index))
            attributes.append(Attribute(ColumnRef(ColumnId(table, name)), meaning, cells, said))
        return [attribute for attribute in attributes if attribute.meaning.kind != "key"]

    def _label_places(self, table: str) -> Iterator[int]:
        for index, name in enumerate(self._database.tables[table].columns[:3]):
            if self._database.meanings[ColumnId(table, name)].kind in LABELS:
                yield index

    def _pick(self, kinds: tuple[str, ...] = (), *, own: bool = False) -> Attribute:
        """An attribute that the question has not used yet."""
        pool = self._own if own or self._rng.random() < 0.55 else self._all
        pool = [
            a for a in pool if a.piece not in self._used and (not kinds or a.meaning.kind in kinds)
        ]
        if not pool:
            raise UnsuitableError
        chosen = self._rng.choice(pool)
        self._used.add(chosen.piece)
        return chosen

    def _conditions(self, chance: float) -> list[Condition]:
        rng = self._rng
        count = (rng.random() < chance) * rng.choices((1, 2), (3, 1))[0]
        conditions = [phrases.condition(rng, self._pick()) for _ in range(count)]
        for condition in conditions:
            is_either = count > 1 and Keyword("or") in condition.pieces
            test = sql("(", condition.pieces, ")") if is_either else condition.pieces
            self._where += sql("and" if self._where else "where", test)
        return conditions

    def _subject(self, chance: float, noun: str = "") -> str:
        """Such as "cancelled orders in 2024". Adds its conditions to the query."""
        conditions = self._conditions(chance)
        after = [condition.after for condition in conditions if condition.after]
        joiner = " and " if len(after) > 1 and after[1].startswith(("wi", "wh", "that")) else " "
        return " ".join([*(c.before for c in conditions), noun or self._nouns, joiner.join(after)])

    def _restriction(self, chance: float) -> str:
        """Words that end a question, such as "for cancelled orders" or "in 2024"."""
        subject = self._subject(chance).strip()
        if not self._where:
            return ""
        short = subject.removeprefix(self._nouns).strip()
        if subject.startswith(self._nouns) and not short.startswith(
            ("wi", "wh", "that", "na", "ca")
        ):
            return self._rng.choice((short, short, f"for {subject}"))
        return f"{one_of(self._rng, 'for|of|among')} {subject}"

    def _select(self, items: list[list[Piece]], *rest: str | Piece | list[Piece]) -> list[Piece]:
        listed = [piece for item in items for piece in sql(",", item)][1:]
        return sql("select", listed, "from", TableRef(self._table), self._where, *rest)

    def _label(self) -> list[Piece]:
        """What names a row: its label column, or else all of its columns."""
        place = next(self._label_places(self._table), None)
        if place is None:
            return sql("*")
        label = ColumnRef(ColumnId(self._table, self._database.tables[self._table].columns[place]))
        self._used.add(label)
        return [label]

    def _shown(self) -> tuple[str, list[list[Piece]]]:
        """Words such as "the name and city of", and the items that they ask for."""
        rng = self._rng
        if rng.random() < 0.45:
            return "", [self._label()]
        shown = [self._pick() for _ in range(rng.choices((1, 2, 3), (4, 4, 1))[0])]
        *first, last = (attribute.said for attribute in shown)
        names = f"{', '.join(first)} and {last}" if first else last
        return f"{one_of(rng, 'the|the|')} {names} {one_of(rng, 'of|of the|for')}", [
            [a.piece] for a in shown
        ]

    def _starred(self, items: list[list[Piece]]) -> list[list[Piece]]:
        """In a join, a star would show the other table's columns too."""
        joins = any(p.column.table != self._table for p in self._used)
        return [sql(TableRef(self._table), ". *")] if joins and items == [sql("*")] else items

    def _measure(self, *, may_count: bool) -> tuple[str, list[Piece]]:
        """Words such as "total amount", and the aggregate that they ask for."""
        rng = self._rng
        if may_count and rng.random() < 0.35:
            return (
                f"{one_of(rng, 'number of|number of|count of|total number of')} {self._nouns}",
                COUNT,
            )
        measure = self._pick(MEASURES, own=True)
        function = rng.choices(
            list(_TOTALS), (0 if measure.meaning.kind == "percent" else 6, 4, 1, 1)
        )[0]
        return f"{one_of(rng, _TOTALS[function])} {measure.said}", sql(
            function, "(", measure.piece, ")"
        )

    def _group(self) -> tuple[str, list[Piece]]:
        rng = self._rng
        if rng.random() < 0.22:
            word, pattern = rng.choice((("month", MONTH), ("year", YEAR)))
            return word, cut_to(pattern, self._pick(("date",), own=True).piece)
        key = self._pick((*GROUPS, *LABELS, "year"))
        if key in self._own and key.meaning.kind in LABELS and self._noun in key.said:
            raise UnsuitableError
        return key.said, [key.piece]
