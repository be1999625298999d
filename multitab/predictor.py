"""Answering queries, in both modes."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from multitab.answer import Answer, Mode
from multitab.candidates import proposals, readings
from multitab.errors import GenerationError, MultiTabError, QueryError
from multitab.model.folder import SHIPPED, Task, find_parts
from multitab.parts import Parts
from multitab.prompt.encoding import Prompt
from multitab.prompt.sql_prompt import SqlPrompt
from multitab.ranking import ranked
from multitab.sql.caveats import caveats
from multitab.sql.comparison import is_ordered, same_rows
from multitab.sql.doubts import refuse_doubtful
from multitab.sql.execution import DEFAULT_LIMITS, Limits, check, run
from multitab.sql.parsing import parse
from multitab.sql.recognition import is_sql
from multitab.tables.database import Database
from multitab.tables.keys import with_inferred_keys
from multitab.tables.schema import FRAME
from multitab.tables.sources import Tables, open_tables
from multitab.tables.table import Table

if TYPE_CHECKING:
    from multitab.model.decoding import Hypothesis
    from multitab.model.network import Network

_ALTERNATIVES = 3
_QUERIES_PER_ROUND: dict[Mode, int] = {"execute": 1024, "generate": 128}
"""More make fuller batches; fewer yield their answers sooner."""


@dataclass
class _Job:
    """One query on its way to an outcome."""

    query: str
    database: Database
    is_sql: bool = False
    sql: str | None = None
    confidence: float = 1
    notes: list[str] = field(default_factory=list)
    outcome: Answer | MultiTabError | None = None

    def answer(self, result: Table, mode: Mode, **details: Any) -> Answer:
        """With the notes and types of the tables that the query names."""
        text = (self.sql or "").lower()
        tables = [t for t in self.database.schema.tables if not text or t.name.lower() in text]
        notes = [*self.notes, *(note for table in tables for note in table.origin.notes)]
        types = {
            name: kind
            for table in tables
            if table.origin.source == FRAME
            for name, kind in zip(table.columns, table.types, strict=True)
        }
        return Answer(
            result, mode, self.sql, self.confidence, notes=notes, frame_types=types, **details
        )


class MultiTab:
    """A model. Its parts are loaded when first needed, so SQL in execute mode loads none."""

    def __init__(
        self,
        parts: Mapping[Task, Path | Network],
        *,
        one_pass: bool = False,
        limits: Limits = DEFAULT_LIMITS,
        device: str | None = None,
        name: str = "",
    ) -> None:
        self._parts = Parts(parts, device)
        self.name = name
        self.one_pass = one_pass
        self.limits = limits

    @classmethod
    def load(
        cls,
        model: str | Path | None = None,
        *,
        one_pass: bool = False,
        limits: Limits = DEFAULT_LIMITS,
        device: str | None = None,
    ) -> MultiTab:
        """The shipped model, or one from a folder or the Hugging Face hub.

        Args:
            model: A multitab model, or a stock BART trained in MultiTabQA's format.
            one_pass: In generate mode, go straight from the query to the table. By default the
                model writes SQL for English, and carries out SQL one operator at a time.
            limits: What each query that SQLite runs may use.
            device: A torch device. By default, an accelerator if there is one.
        """
        parts = find_parts(SHIPPED if model is None else model)
        return cls(
            parts, one_pass=one_pass, limits=limits, device=device, name=str(model or "shipped")
        )

    def predict(self, query: str, tables: Tables, mode: Mode = "execute") -> Answer:
        """Answer a query, in SQL or English, over a path, a frame, or a list or mapping of them."""
        return self.predict_many([(query, tables)], mode)[0]

    def predict_many(
        self, requests: Iterable[tuple[str, Tables]], mode: Mode = "execute"
    ) -> list[Answer]:
        """Answer (query, tables) pairs in batches, in order. Raises the first refusal."""
        answers = []
        for outcome in self.attempt_many(requests, mode):
            if isinstance(outcome, MultiTabError):
                raise outcome
            answers.append(outcome)
        return answers

    def attempt_many(
        self, requests: Iterable[tuple[str, Tables]], mode: Mode = "execute"
    ) -> Iterator[Answer | MultiTabError]:
        """Like `predict_many`, but yields a query's refusal in place of its answer."""
        if mode not in get_args(Mode):
            raise MultiTabError(f"The mode is 'execute' or 'generate', not {mode!r}.")
        pending, size = list(requests), _QUERIES_PER_ROUND[mode]
        for start in range(0, len(pending), size):
            round_ = pending[start : start + size]
            distinct = {id(tables): tables for _, tables in round_}
            opened = {key: open_tables(tables) for key, tables in distinct.items()}
            jobs = [_Job(query, opened[id(tables)]) for query, tables in round_]
            self._answer(jobs, mode)
            yield from (job.outcome for job in jobs if job.outcome)

    def warm_up(self) -> None:
        """Load now what an English question will need."""
        self._parts["sql" if "sql" in self._parts else "table"]

    def write_sql(self, question: str, tables: Tables) -> str:
        """The SQL for a question. SQLite compiles it, and does not run it."""
        job = _Job(question, open_tables(tables))
        self._begin(job, "generate")
        self._write([job], self._keep_written)
        if isinstance(job.outcome, MultiTabError):
            raise job.outcome
        assert job.sql
        return job.sql

    def _answer(self, jobs: list[_Job], mode: Mode) -> None:
        for job in jobs:
            _attempt(job, self._begin, mode)
        if mode == "execute":
            self._write(jobs, self._execute_written)
            return
        if not self.one_pass:
            if "sql" in self._parts:
                self._write(jobs, self._keep_written)
            for job in jobs:
                _attempt(job, self._chain)
        self._decode("table", jobs, self._accept_table)

    def _begin(self, job: _Job, mode: Mode) -> None:
        if not isinstance(job.query, str) or not job.query.strip():
            raise QueryError("The query is empty. Give a question or a SELECT, as text.")
        if re.search("[\0\ud800-\udfff]", job.query):
            raise QueryError("The query holds bytes that are not text. Check its encoding.")
        self.limits.check_query(job.query)
        if is_sql(job.query, job.database):
            job.is_sql, job.sql = True, job.query
            if mode == "execute":
                job.outcome = job.answer(run(job.database, job.sql, self.limits), mode)
            else:
                check(job.database, job.sql, self.limits)

    def _decode(self, task: Task, jobs: list[_Job], finish: Callable[..., None]) -> None:
        """Calls `finish` with each open job, its prompt and its hypotheses."""
        if not any(job.outcome is None for job in jobs):
            return
        network, prompted = self._parts[task], []

        def encode(job: _Job) -> None:
            if task == "sql":
                job.database = with_inferred_keys(job.database)
            prompt = network.prompt(job.sql or job.query, job.database)
            job.notes += prompt.notes
            prompted.append((job, prompt))

        for job in jobs:
            _attempt(job, encode)
        found = self._parts.search(task, [prompt.source for _, prompt in prompted])
        for (job, prompt), hypotheses in zip(prompted, found, strict=True):
            _attempt(job, finish, prompt, hypotheses)

    def _write(self, jobs: list[_Job], finish: Callable[[_Job, dict[str, float]], None]) -> None:
        """Calls `finish` with each English job and its queries' probabilities, best first."""

        def propose(job: _Job, prompt: SqlPrompt, hypotheses: list[Hypothesis]) -> None:
            finish(job, ranked(proposals(prompt, hypotheses, job.database)))

        self._decode("sql", [job for job in jobs if not job.is_sql], propose)

    def _execute_written(self, job: _Job, queries: dict[str, float]) -> None:
        best, *others = readings(queries, job.database, self.limits)
        confidence = self._parts["sql"].calibration(best.probability)
        # The other readings share out the chance that the first is wrong.
        share = (1 - confidence) / max(
            1 - best.probability, sum(c.probability for c in others), 1e-9
        )
        alternatives = [
            Answer(other.result, "execute", other.sql, min(other.probability * share, confidence))
            for other in others[:_ALTERNATIVES]
        ]
        job.notes += caveats(best.sql, job.database, self.limits)
        job.sql, job.confidence = best.sql, confidence
        job.outcome = job.answer(best.result, "execute", alternatives=alternatives)

    def _keep_written(self, job: _Job, queries: dict[str, float]) -> None:
        job.sql, probability = next(iter(queries.items()))
        job.confidence = self._parts["sql"].calibration(probability)

    def _chain(self, job: _Job) -> None:
        """A query that cannot be split into steps is left for one pass."""
        if not (job.sql and "table" in self._parts and self._parts["table"].takes_steps):
            return
        from multitab.chain.asking import Asker
        from multitab.chain.expressions import UnplannableError
        from multitab.chain.queries import run_chain

        ask = Asker(self._parts.solve, self.limits.seconds)
        refuse_doubtful(job.sql, job.database.schema)
        with suppress(UnplannableError):
            table, steps, evidence = run_chain(job.sql, job.database, ask)
            job.confidence *= ask.probability
            self._accept(job, table, steps=steps, evidence=evidence)

    def _accept_table(self, job: _Job, prompt: Prompt[Table], found: list[Hypothesis]) -> None:
        if not found:
            raise GenerationError("The model did not finish its table. Use execute mode.")
        steps, probability = found[0]
        job.confidence *= self._parts["table"].calibration(probability)
        self._accept(job, prompt.read(steps), evidence=prompt.evidence(steps))

    def _accept(self, job: _Job, table: Table, **details: Any) -> None:
        verified = None
        if job.is_sql:
            ordered = is_ordered(parse(job.query, job.database.schema))
            verified = same_rows(table, run(job.database, job.query, self.limits), ordered=ordered)
        if verified is None:
            job.notes.append("The model wrote this table, and nothing checked it.")
        elif not verified:
            job.notes.append("SQLite gives a different answer. Execute mode returns that one.")
        job.outcome = job.answer(table, "generate", verified=verified, **details)


def _attempt(job: _Job, step: Callable[..., None], *arguments: object) -> None:
    try:
        if job.outcome is None:
            step(job, *arguments)
    except MultiTabError as error:
        job.outcome = error


@cache
def _shipped() -> MultiTab:
    return MultiTab.load()


def predict(query: str, tables: Tables, mode: Mode = "execute") -> Answer:
    """Answer a query with the shipped model, which stays loaded for later calls."""
    return _shipped().predict(query, tables, mode)
