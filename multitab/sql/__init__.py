"""Analysis of SQL with sqlglot, and its bounded, read-only execution by SQLite."""
