"""Answering a query as a chain of single operators, each of which the model carries out."""
