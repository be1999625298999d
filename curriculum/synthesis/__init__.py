"""Seeded databases and queries, with answers that SQLite computes."""
