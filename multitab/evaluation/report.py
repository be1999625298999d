"""Scores for a set of predictions, overall and by kind of question."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from multitab.evaluation.cases import SIZES, Case, Prediction
from multitab.evaluation.metrics import UNITS, Counts, percentages, score
from multitab.export import aligned, as_json, write_whole
from multitab.sql.operators import HARDNESS
from multitab.tables.table import Row, Table, json_cell

_BINS = 10
_COVERAGES = (25, 50, 75, 100)


class Report:
    def __init__(
        self,
        cases: Sequence[Case],
        predictions: Sequence[Prediction],
        question_count: int,
        settings: Mapping[str, object],
    ) -> None:
        self._question_count, self._settings = question_count, dict(settings)
        self._scored = [
            (case, prediction, score(prediction.table, case.answer, ordered=case.is_ordered))
            for case, prediction in zip(cases, predictions, strict=True)
        ]

    def to_dict(self) -> dict[str, Any]:
        groups: dict[str, dict[str, Counts]] = defaultdict(lambda: defaultdict(Counts))
        total = Counts()
        for case, _, counts in self._scored:
            total.update(counts)
            for breakdown, labels in case.labels.items():
                for label in labels:
                    groups[breakdown][label].update(counts)
        errors = Counter(type(p.error).__name__ for _, p, _ in self._scored if p.error)
        return {
            "settings": self._settings,
            **_summary(total),
            "unscorable": self._question_count - len(self._scored),
            "refusals": dict(errors),
            "confidence": self._confidence(),
            "breakdowns": {
                breakdown: {label: _summary(by[label]) for label in sorted(by, key=_label_order)}
                for breakdown, by in groups.items()
            },
        }

    def _confidence(self) -> dict[str, Any] | None:
        """Against execution accuracy. A refusal is a wrong answer with no confidence."""
        if all(prediction.confidence is None for _, prediction, _ in self._scored):
            return None
        ranked = [(p.confidence or 0, counts["execution_matches"]) for _, p, counts in self._scored]
        ranked.sort(key=lambda pair: -pair[0])
        gaps: dict[int, float] = defaultdict(float)
        for confidence, is_right in ranked:
            gaps[min(int(confidence * _BINS), _BINS - 1)] += confidence - is_right
        heads = {share: ranked[: max(len(ranked) * share // 100, 1)] for share in _COVERAGES}
        return {
            "calibration_error": round(100 * sum(map(abs, gaps.values())) / len(ranked), 2),
            "accuracy_by_coverage": {
                str(share): round(100 * sum(is_right for _, is_right in head) / len(head), 2)
                for share, head in heads.items()
            },
        }

    def to_text(self) -> str:
        report = self.to_dict()
        settings = ", ".join(f"{name} {value}" for name, value in self._settings.items())
        parts = [f"{settings}\n", _scores_table("", {"all": report})]
        measures = ("precision", "recall", "f1")
        by_unit: list[Row] = [(u, *(f"{report[f'{u}_{m}']:.2f}" for m in measures)) for u in UNITS]
        parts.append(aligned(Table(("", "precision", "recall", "F1"), by_unit)))
        parts += [_scores_table(name, groups) for name, groups in report["breakdowns"].items()]
        lines = [
            f"Refused, and counted as wrong: {n} ({kind})" for kind, n in report["refusals"].items()
        ]
        if report["unscorable"]:
            lines.append(
                f"Left out, for a missing database or broken gold SQL: {report['unscorable']}"
            )
        if confidence := report["confidence"]:
            by_coverage = confidence["accuracy_by_coverage"].items()
            lines.append(f"Calibration error: {confidence['calibration_error']} points")
            lines.append(
                "Accuracy by coverage: " + ", ".join(f"{a} at {c}%" for c, a in by_coverage)
            )
        return "\n".join([*parts, *lines]) + "\n"

    def save(self, folder: Path) -> None:
        """The report, every prediction, and the queries one a line, as Spider's evaluator reads."""
        records, queries = [], ["SELECT NULL"] * self._question_count
        for case, prediction, counts in self._scored:
            record = {
                "index": case.index,
                "database": case.question.database_id,
                "question": case.question.text,
                "gold_sql": case.question.sql,
                "sql": prediction.sql,
                "confidence": prediction.confidence,
                "table_match": bool(counts["table_matches"]) if case.answer.rows else None,
                "execution_match": bool(counts["execution_matches"]),
                "error": prediction.error and str(prediction.error),
            }
            if table := prediction.table:
                rows = [list(map(json_cell, row)) for row in table.rows]
                record |= {"columns": table.columns, "rows": rows}
            records.append(as_json(record))
            if prediction.sql:
                queries[case.index] = " ".join(prediction.sql.replace("\t", " ").splitlines())
        write_whole(folder / "report.json", as_json(self.to_dict()).encode())
        write_whole(folder / "predictions.jsonl", "".join(records).encode())
        write_whole(folder / "predictions.sql", "".join(f"{q}\n" for q in queries).encode())


def _summary(counts: Counts) -> dict[str, Any]:
    metrics = {name: round(value, 2) for name, value in percentages(counts).items()}
    return {**metrics, "counts": dict(counts)}


def _label_order(label: str) -> tuple[int, str]:
    ranked = (*HARDNESS, *SIZES)
    return ranked.index(label) if label in ranked else 0, label


def _scores_table(title: str, groups: Mapping[str, Any]) -> str:
    rows: list[Row] = [
        (
            label,
            f"{group['table_em']:6.2f}",
            group["counts"].get("table_questions", 0),
            f"{group['execution_accuracy']:6.2f}",
            group["counts"]["questions"],
        )
        for label, group in groups.items()
    ]
    return aligned(Table((title, "Table EM", "of", "execution accuracy", "of"), rows))
