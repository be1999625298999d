"""Matching the rows, columns and values of two tables, without labels."""
