"""Choosing the tables and columns that the model reads, by their names and values."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from sqlglot import exp

from multitab.prompt.linking import Hint
from multitab.prompt.words import STOP_STEMS, name_stems, stems
from multitab.sql.parsing import resolve, sources, tables_read
from multitab.tables.schema import ColumnId, Schema, TableSchema

MAX_COLUMNS = 120
_MAX_COLUMNS_PER_TABLE = 60


def relevant_schema(
    question: str, schema: Schema, hints: Mapping[ColumnId, Sequence[Hint]]
) -> Schema:
    """The whole schema if it is small; otherwise the part that best matches the question."""
    if len(schema.columns) <= MAX_COLUMNS:
        return schema
    asked = set(stems(question)) - STOP_STEMS

    def overlap(name: str) -> float:
        words = name_stems(name)
        return len(words & asked) ** 2 / len(words) if words else 0

    scores = {
        column: overlap(column.column) + any(hint.is_mentioned for hint in hints[column])
        for column in schema.columns
    }
    own = {
        table.name: 2 * overlap(table.name)
        + sum(sorted(scores[ColumnId(table.name, name)] for name in table.columns)[-3:])
        for table in schema.tables
    }
    # A table that links relevant ones is relevant too, even if the question never names it.
    relevance = dict(own)
    for key in schema.foreign_keys:
        relevance[key.table] += 0.3 * own[key.parent_table]
        for pair in key.pairs:
            scores.update({column: scores[column] + 1 for column in pair})

    kept: dict[str, TableSchema] = {}
    room = MAX_COLUMNS
    for table in sorted(schema.tables, key=lambda table: (-relevance[table.name], table.name)):
        ranked = sorted(table.columns, key=lambda name: -scores[ColumnId(table.name, name)])
        best = set(ranked[: min(room, _MAX_COLUMNS_PER_TABLE)])
        if best:
            kept[table.name] = table.with_columns(name for name in table.columns if name in best)
            room -= len(best)
    return schema.with_tables(kept[table.name] for table in schema.tables if table.name in kept)


def named_tables(tree: exp.Expr, schema: Schema) -> list[TableSchema]:
    """The tables that a query reads, each cut to the columns that it could read."""
    mentions = [resolve(column, schema) for column in tree.find_all(exp.Column)]
    named = {mention.column for mention in mentions if mention}
    whole = {
        source.name
        for select in tree.find_all(exp.Select)
        if _reads_unnamed_columns(select)
        for source in sources(select)
    }
    whole_tables = [schema.find(name) for name in whole]
    tables = []
    for table in (schema[name] for name in tables_read(tree, schema)):
        columns = [name for name in table.columns if (table.name, name) in named]
        # A table that is only counted still needs a column to show its rows.
        tables.append(
            table if table in whole_tables else table.with_columns(columns or table.columns[:1])
        )
    return tables


def _reads_unnamed_columns(select: exp.Select) -> bool:
    joins = select.args.get("joins") or []
    return any(item.is_star for item in select.expressions) or any(
        join.args.get("using") or join.method for join in joins
    )
