"""BART, its adapters and heads, and decoding. Only this package imports torch."""
