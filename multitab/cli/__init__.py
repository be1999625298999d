"""The `multitab` command."""
