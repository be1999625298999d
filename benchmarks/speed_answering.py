"""Answering, beside transformers in bf16 and CTranslate2 in int8.

The peers run the same BART with the same adapter merged in. They have no pointer head, so they are
made to write as many tokens as our answer takes as text. Only their generation is timed.
"""

import statistics
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from timing import HERE, MULTITAB, SHOP, SPIDER, command, process, seconds, show

import multitab
from multitab.evaluation.benchmarks import read_questions
from multitab.model.folder import BASE_MODEL, SHIPPED, locate
from multitab.model.tokenizer import TextTokenizer
from multitab.parts import BEAMS
from multitab.prompt.paper_format import write_source, write_table
from multitab.prompt.query_reading import sql_terms
from multitab.prompt.selection import named_tables
from multitab.prompt.sql_prompt import SqlPrompt
from multitab.sql.assembly import abbreviate
from multitab.sql.parsing import parse
from multitab.sql.pieces import to_pieces
from multitab.tables.database import Database

_SINGLES, _BATCH = 40, 32
_TABLE_QUERIES = (
    "SELECT id, customer_id FROM orders LIMIT 10",
    "SELECT id, amount FROM orders WHERE amount > 20",
    "SELECT id FROM orders ORDER BY amount DESC",
    "SELECT amount, count(*) FROM orders GROUP BY amount",
    "SELECT name, amount FROM orders JOIN products ON product_id = products.id",
)
_COLD = """import sys, torch, transformers as t
tokens = t.AutoTokenizer.from_pretrained(sys.argv[1])(sys.argv[2], return_tensors="pt")
bart = t.BartForConditionalGeneration.from_pretrained(sys.argv[1], dtype=torch.bfloat16)
bart.generate(**tokens, num_beams=int(sys.argv[3]), min_new_tokens=16, max_new_tokens=16)"""


class Work(NamedTuple):
    source: list[int]
    length: int


Peer = Callable[[Sequence[Sequence[Work]], int], object]
"""Generates for each batch, with that many beams."""


def peers(task: str, folder: Path) -> dict[str, Peer]:
    import ctranslate2
    import torch
    from peft import PeftModel
    from transformers import AutoTokenizer, BartForConditionalGeneration, GenerationConfig

    base = locate(BASE_MODEL)
    tokenizer, bart = (
        AutoTokenizer.from_pretrained(base),
        BartForConditionalGeneration.from_pretrained(base),
    )
    bart = PeftModel.from_pretrained(bart, SHIPPED / task).merge_and_unload().bfloat16()
    bart.generation_config = GenerationConfig(
        decoder_start_token_id=2, eos_token_id=2, pad_token_id=1
    )
    bart.save_pretrained(folder / task)
    tokenizer.save_pretrained(folder / task)
    converter = ctranslate2.converters.TransformersConverter(str(folder / task))
    converted = converter.convert(str(folder / f"{task}-ct2"), quantization="int8")
    threads = torch.get_num_threads()
    together = ctranslate2.Translator(converted, intra_threads=threads)
    apart = ctranslate2.Translator(converted, inter_threads=threads, intra_threads=1)

    def length(batch: Sequence[Work]) -> int:
        return int(statistics.mean(work.length for work in batch))

    def with_transformers(batches: Sequence[Sequence[Work]], beams: int) -> None:
        for batch in batches:
            padded = tokenizer.pad({"input_ids": [w.source for w in batch]}, return_tensors="pt")
            steps = length(batch)
            bart.generate(**padded, num_beams=beams, min_new_tokens=steps, max_new_tokens=steps)

    def with_ctranslate2(batches: Sequence[Sequence[Work]], beams: int) -> object:
        """Several batches go fastest with one on each core."""
        promised = [
            (apart if len(batches) > 1 else together).translate_batch(
                [tokenizer.convert_ids_to_tokens(work.source) for work in batch],
                beam_size=beams,
                min_decoding_length=length(batch),
                max_decoding_length=length(batch),
                asynchronous=True,
            )
            for batch in batches
        ]
        return [result.result() for results in promised for result in results]

    return {"transformers": with_transformers, "CTranslate2": with_ctranslate2}


def compare(name: str, unit: str, ours: float, theirs: dict[str, float]) -> None:
    scale = 1000 if unit == "ms" else 1
    listed = ", ".join(f"{peer} {scale * taken:,.1f}" for peer, taken in theirs.items())
    show(name, f"{scale * ours:,.1f} {unit}; {listed}; {min(theirs.values()) / ours:.1f}x")


def side_by_side(
    name: str,
    ours: Sequence[Callable[[], object]],
    works: Sequence[Work],
    rivals: dict[str, Peer],
    beams: int,
) -> None:
    """Medians, with the runners taking turns so that a busy moment slows them alike."""
    times: dict[str, list[float]] = {runner: [] for runner in ("", *rivals)}
    for own, work in zip(ours, works, strict=True):
        times[""].append(seconds(own))
        for peer, run in rivals.items():
            times[peer].append(seconds(lambda run=run, work=work: run([[work]], beams)))
    medians = {runner: statistics.median(taken) for runner, taken in times.items()}
    compare(name, "ms", medians.pop(""), medians)


def answering(folder: Path) -> None:
    tokenizer, model = TextTokenizer(locate(BASE_MODEL)), multitab.MultiTab.load()
    rivals, beams = peers("sql", folder), BEAMS["sql"]

    question = "Which city has most customers?"
    ours, megabytes = process(MULTITAB, "ask", question, SHOP, repeats=3)
    cold, _ = process(sys.executable, "-c", _COLD, folder / "sql", question, beams, repeats=3)
    compare(f"ask, English, new process ({megabytes:,.0f} MB)", "s", ours, {"transformers": cold})

    def sql_work(text: str, database: Database, sql: str) -> Work:
        """The SQL is counted as our model writes it: with no aliases, and no implied joins."""
        terms = sql_terms(abbreviate(to_pieces(sql, database.schema), database.schema))
        source = [bag[0] for bag in SqlPrompt(text, database, tokenizer).source.tokens]
        return Work(source, len(tokenizer.encode(" ".join(term.text for term in terms))) + 1)

    questions = SPIDER if SPIDER.exists() else HERE / "everyday/questions.jsonl"
    asked = [(q.text, q.database) for q in read_questions(questions, "dev") if q.database]
    model.warm_up()
    outcomes: list = []
    ours = seconds(lambda: outcomes.extend(model.attempt_many(asked)))
    answered = [
        (*pair, o.sql) for pair, o in zip(asked, outcomes, strict=True) if hasattr(o, "sql")
    ]
    works = sorted((sql_work(*item) for item in answered), key=lambda work: len(work.source))
    batches = [works[start : start + _BATCH] for start in range(0, len(works), _BATCH)]
    theirs = {peer: seconds(lambda run=run: run(batches, beams)) for peer, run in rivals.items()}
    compare(f"predict_many, {len(asked)} questions of {questions.stem}", "s", ours, theirs)

    command(
        "the same through `multitab evaluate`",
        "evaluate",
        questions,
        "--tables",
        "all",
        "--out",
        folder / "report",
    )

    some = answered[:: len(answered) // _SINGLES]
    calls = [lambda item=item: model.predict(*item[:2]) for item in some]
    side_by_side("one English question, warm", calls, [sql_work(*i) for i in some], rivals, beams)


def generating(folder: Path) -> None:
    tokenizer, model = TextTokenizer(locate(BASE_MODEL)), multitab.MultiTab.load()
    shop, works = multitab.open_tables(SHOP), []
    for sql in _TABLE_QUERIES:
        shown = shop.narrowed(named_tables(parse(sql, shop.schema), shop.schema))
        source = write_source(sql, {t.name: shown.read(t.name) for t in shown.schema.tables})
        answer = model.predict(sql, shop, "generate").result
        assert len(answer.rows) >= 10
        works.append(Work([*tokenizer.encode(source)], len(tokenizer.encode(write_table(answer)))))
    calls = [lambda sql=sql: model.predict(sql, shop, "generate") for sql in _TABLE_QUERIES]
    side_by_side("a table of 10 or more rows", calls * 3, works * 3, peers("table", folder), 1)
