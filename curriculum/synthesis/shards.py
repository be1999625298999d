"""Making a corpus in several processes. How many there are does not change the result."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import cache
from itertools import count, islice
from pathlib import Path

from curriculum.synthesis.corpus import Recipe, examples, is_new
from curriculum.synthesis.public_tables import spider_databases, wikitable_databases, with_rows
from curriculum.synthesis.records import Record
from multitab.errors import SourceError
from multitab.tables.database import Database
from multitab.tables.sources import open_tables

_SHARD = 250


@dataclass(frozen=True)
class Origins:
    """Where the tables are. Each process opens them for itself."""

    databases: tuple[Path, ...] = ()
    spider: Path | None = None
    wikitables: Path | None = None


@cache
def _groups(origins: Origins, split: str) -> list[list[Database]]:
    own = [filled for path in origins.databases if (filled := with_rows(open_tables(path)))]
    spider = spider_databases(origins.spider, held_out=split != "train") if origins.spider else []
    if split != "train":
        groups = [spider or own]
    else:
        # Spider is listed twice: its tables are the more varied in keys and types.
        wiki = wikitable_databases(origins.wikitables) if origins.wikitables else []
        groups = [own, spider, spider, wiki]
    return [group for group in groups if group]


def _shard(recipe: Recipe, origins: Origins, split: str, size: int, seed: str) -> list[Record]:
    return list(examples(recipe, _groups(origins, split), size, seed, set()))


class Corpus:
    """Its splits share no example."""

    def __init__(self, recipe: Recipe, origins: Origins, pool: Executor, workers: int) -> None:
        self._recipe, self._origins, self._pool, self._workers = recipe, origins, pool, workers
        self._seen: set[bytes] = set()

    def split(self, name: str, size: int, seed: int) -> Iterator[Record]:
        order = _shard, self._recipe, self._origins, name, min(size, _SHARD)
        shards = (self._pool.submit(*order, f"{seed} {name} {number}") for number in count())
        waiting, made = deque(islice(shards, self._workers)), 0
        while made < size:
            waiting.append(next(shards))
            fresh = (record for record in waiting.popleft().result() if is_new(record, self._seen))
            if not (records := list(islice(fresh, size - made))):
                raise SourceError(f"These tables give only {made:,} distinct examples.")
            made += len(records)
            yield from records
        for shard in waiting:
            shard.cancel()
