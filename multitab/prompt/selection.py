"""Choosing the tables and columns that the model reads, by their names and values."""

from __future__ import annotations

from collections import Counter

from sqlglot import exp

from multitab.prompt.linking import Links
from multitab.sql.parsing import resolve, sources, tables_read
from multitab.tables.schema import ColumnId, Schema, TableSchema
from multitab.tables.words import name_stems

MAX_COLUMNS = 80
_MAX_COLUMNS_PER_TABLE = 40


def relevant_schema(schema: Schema, links: Links) -> Schema:
    """The whole schema if it is small; otherwise the part that best matches the question."""
    if len(schema.columns) <= MAX_COLUMNS:
        return schema
    # A word that many names share says little about any of them.
    uses = Counter(word for column in schema.columns for word in name_stems(column.column))

    def overlap(name: str) -> float:
        said = sum(
            uses[word] ** -0.25 if uses[word] else 1
            for word in name_stems(name)
            if word in links.names
        )
        return said * links.share_asked(name)

    scores = {
        column: overlap(column.column) + bool(links.columns[column].mentioned)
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
        relevance[key.parent_table] = max(relevance[key.parent_table], 0.4 * own[key.table])
        for pair in key.pairs:
            scores.update({column: scores[column] + 0.3 for column in pair})

    kept: dict[str, TableSchema] = {}
    room = MAX_COLUMNS
    for table in sorted(schema.tables, key=lambda table: (-relevance[table.name], table.name)):
        ranked = sorted(table.columns, key=lambda name: -scores[ColumnId(table.name, name)])
        best = set(ranked[: min(room, _MAX_COLUMNS_PER_TABLE)])
        if best and (relevance[table.name] > 0 or room > MAX_COLUMNS / 2):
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
