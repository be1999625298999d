"""A training step of each laptop stage, beside stock transformers and peft on the same examples.

The peer has LoRA of the same rank on a frozen bf16 base, bf16 autocast, and the same batches, which
are grouped by length. It reads only the columns that a query names, in the paper's text format.
"""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import yaml
from timing import HERE, seconds, show

from multitab.model.folder import BASE_MODEL, locate
from multitab.prompt.encoding import MAX_POSITIONS, Example
from multitab.prompt.paper_format import write_source, write_table
from multitab.prompt.query_reading import sql_terms
from multitab.prompt.selection import named_tables
from multitab.sql.assembly import abbreviate
from multitab.sql.execution import run
from multitab.sql.parsing import parse
from multitab.sql.pieces import to_pieces
from multitab.tables.database import Database

_STAGES = (
    "stage1",
    "stage2",
    "finetune-table",
    "finetune-sql",
    "finetune-exercises",
    "finetune-chain",
)
_TIMED = (2, 8, 13)
"""A short, a middling and a long batch, of 16 sorted by length."""


def as_text(stage: Any, example: Example) -> tuple[Sequence[int], Sequence[int]]:
    """The tokens that a stock BART reads and writes for the example."""
    from curriculum.lessons import answered

    encode, (source, _) = stage.network.tokenizer.encode, stage.encode(example)
    sql, database, schema = example.sql, example.database, example.database.schema
    if stage.network.encoding == "sql":
        terms = sql_terms(abbreviate(to_pieces(sql, schema), schema)) if sql else []
        return [bag[0] for bag in source.tokens], [*encode(" ".join(t.text for t in terms)), 2]
    if step := example.step:
        tables, answer = step.tables, run(Database.from_tables(step.tables), step.sql)
    else:
        if example.query == sql:
            database = database.narrowed(named_tables(parse(sql, schema), schema))
        tables = {table.name: database.read(table.name) for table in database.schema.tables}
        answer = answered(example).answer
    texts = write_source(example.query, tables), write_table(answer)
    return encode(texts[0])[:MAX_POSITIONS], encode(texts[1])[:MAX_POSITIONS]


def stepper(model: Any) -> Callable[[Callable[[], Any]], float]:
    import torch

    optimizer = torch.optim.AdamW([p for p in model.parameters() if p.requires_grad], fused=True)

    def step(loss: Callable[[], Any]) -> float:
        began = time.perf_counter()
        with torch.autocast("cpu"):
            value = loss()
        value.backward()
        optimizer.step()
        optimizer.zero_grad()
        return time.perf_counter() - began

    return step


def stock(rank: int, dropout: float) -> Callable[[Sequence[tuple]], float]:
    import torch
    from peft import LoraConfig, get_peft_model
    from torch.nn.utils.rnn import pad_sequence
    from transformers import BartForConditionalGeneration

    settings = {"dropout": dropout, "attention_dropout": 0.0, "activation_dropout": 0.0}
    bart = BartForConditionalGeneration.from_pretrained(
        locate(BASE_MODEL), dtype=torch.bfloat16, **settings
    )
    bart = get_peft_model(bart, LoraConfig(r=rank, target_modules="all-linear")).train()
    step = stepper(bart)

    def train(pairs: Sequence[tuple]) -> float:
        tokens = pad_sequence([torch.tensor(source) for source, _ in pairs], True, 1)
        labels = pad_sequence([torch.tensor(target) for _, target in pairs], True, -100)
        return step(lambda: bart(tokens, attention_mask=tokens != 1, labels=labels).loss)

    return train


def training(_: Path) -> None:
    import torch

    from curriculum import lessons
    from curriculum.module import Stage
    from curriculum.stream import BatchStream

    square = torch.randn(3072, 3072, dtype=torch.bfloat16)
    peak = 2 * 3072**3 / min(seconds(lambda: square @ square) for _ in range(8))
    padded = stock(32, 0.1)
    slowest = 1 / min(padded([([5] * MAX_POSITIONS, [5] * MAX_POSITIONS)]) for _ in range(2))
    show("matmul peak in bf16", f"{peak / 1e9:.0f} GFLOP/s")
    show("stock training, padded to 1,024 + 1,024 tokens", f"{slowest:.2f} /s")

    for name in _STAGES:
        config = yaml.safe_load((HERE.parent / f"configs/laptop/{name}.yaml").read_bytes())
        model, data = config["model"], config["data"]
        listed = [
            getattr(lessons, lesson["class_path"].rpartition(".")[2])(**lesson["init_args"])
            for lesson in data["train"]
        ]
        if not all(Path(lesson.location).exists() for lesson in listed):
            show(f"training, {name}", "skipped: `make curriculum` makes its data")
            continue
        rank, dropout = model["adapter_rank"], model.get("dropout", 0.0)
        stage = Stage(model["encoding"], adapter_rank=rank, dropout=dropout)
        stage.shrink_frozen_weights(torch.device("cpu"))
        limits = data["max_source_length"], data.get("max_target_length", MAX_POSITIONS)
        examples: dict[int, Example] = {}

        def encode(
            example: Example, stage: Any = stage, limits: Any = limits, seen: Any = examples
        ) -> Any:
            source, target = stage.encode(example, *limits)
            seen[id(source)] = example
            return source, target

        stream = BatchStream(listed, encode, batch_size=data["batch_size"], length=16, seed=0)
        batches = sorted(stream, key=lambda batch: len(batch.sources[0]))
        ours, theirs = stepper(stage), stock(rank, dropout)
        own = other = count = operations = 0.0
        for turn, batch in enumerate(batches[place] for place in (0, *_TIMED)):
            texts = [as_text(stage, examples[id(source)]) for source in batch.sources]
            times = (
                ours(lambda s=stage, b=batch: s.network(b.sources, b.targets).mean()),
                theirs(texts),
            )
            if turn:
                own, other, count = own + times[0], other + times[1], count + len(texts)
                operations += _operations(batch)
        figures = (
            f"{count / own:.1f} /s; transformers {count / other:.1f}; {other / own:.1f}x; "
            f"{operations / own / peak:.0%} of peak; {count / own / slowest:.0f}x padded"
        )
        show(f"training, {name}", figures)


def _operations(batch: Any) -> float:
    """Those of BART-base's frozen products, forwards and backwards."""
    return 4 * 6 * 14 * 768**2 * sum(map(len, (*batch.sources, *batch.targets)))
