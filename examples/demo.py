"""Answers a few questions about the example shop, in both modes."""

from pathlib import Path

import multitab

SHOP = Path(__file__).with_name("shop")
QUERIES = [
    ("execute", "Which city has the most customers?"),
    ("execute", "What is the total amount for each product category?"),
    ("execute", "Which customers have never placed an order?"),
    ("generate", "SELECT name, price FROM products WHERE price > 30"),
]

for mode, query in QUERIES:
    answer = multitab.predict(query, SHOP, mode)
    print(f"\n{query}  [{mode} mode]\n")
    print(answer.table.to_string(index=False), end="\n\n")
    if mode == "execute":
        print(f"SQL: {answer.sql}")
    else:
        print(f"The model wrote this table. SQLite {'agrees' if answer.verified else 'disagrees'}.")
    print(f"Confidence: {answer.confidence:.0%}", *answer.notes, sep="\n")
