"""An answer as text or as a file. Cells stay text: never terminal escapes, markup or formulas."""

from __future__ import annotations

import csv
import io
import json
import re
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from rich.cells import cell_len

from multitab.answer import Answer
from multitab.errors import LimitError, MultiTabError
from multitab.tables.table import Cell, Table, cell_text, json_cell

_CONTROLS = "\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069"
_EXCEL_ROWS, _EXCEL_CHARACTERS = 1_048_575, 32_767


def printable(text: str, keep: str = "") -> str:
    """The text with each control character, other than those in `keep`, spelt out."""
    return re.sub(
        f"[{_CONTROLS}\t\n\r]", lambda m: m[0] if m[0] in keep else ascii(m[0])[1:-1], text
    )


def aligned(table: Table) -> str:
    """For reading. Reals show twelve digits; the other formats keep them all."""

    def shown(cell: Cell) -> str:
        return f"{cell:.12g}" if isinstance(cell, float) else printable(cell_text(cell))

    lines: list[list[str]] = [[] for _ in range(len(table.rows) + 2)]
    for index, name in enumerate(table.columns):
        cells = table.column(index)
        texts = [printable(name), *map(shown, cells)]
        width = min(max(map(cell_len, texts)), 60)
        texts.insert(1, "-" * width)
        is_numeric = cells and not any(isinstance(cell, str | bytes) for cell in cells)
        for line, text in zip(lines, texts, strict=True):
            padding = " " * (width - cell_len(text))
            line.append(padding + text if is_numeric else text + padding)
    return "".join("  ".join(line).rstrip() + "\n" for line in lines)


def markdown(table: Table) -> str:
    def line(cells: Sequence[Cell]) -> str:
        texts = (printable(re.sub(r"([\\|<`\[*&])", r"\\\1", cell_text(cell))) for cell in cells)
        return f"| {' | '.join(texts)} |\n"

    return "".join(map(line, [table.columns, ["---"] * len(table.columns), *table.rows]))


def delimited(table: Table, delimiter: str = ",") -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it."""

    def guarded(cell: Cell) -> str:
        text = cell_text(cell)
        is_formula = isinstance(cell, str) and re.match(r"\s*[-+=@].|[\t\r]", text, re.DOTALL)
        return f"'{text}" if is_formula else text

    buffer = io.StringIO()
    writer = csv.writer(buffer, delimiter=delimiter, lineterminator="\n")
    writer.writerows(map(guarded, row) for row in (table.columns, *table.rows))
    return buffer.getvalue()


def as_json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, allow_nan=False)
    return re.sub(f"[{_CONTROLS}]", lambda mark: f"\\u{ord(mark[0]):04x}", text) + "\n"


def workbook(table: Table) -> bytes:
    import xlsxwriter

    longest = max((len(cell_text(cell)) for row in table.rows for cell in row), default=0)
    if len(table.rows) > _EXCEL_ROWS or longest > _EXCEL_CHARACTERS:
        raise LimitError("The answer has more rows or longer cells than Excel holds. Use CSV.")
    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer, {"constant_memory": True}) as book:
        sheet, bold = book.add_worksheet("answer"), book.add_format({"bold": True})
        sheet.freeze_panes(1, 0)
        for number, row in enumerate([table.columns, *table.rows]):
            for index, cell in enumerate(map(json_cell, row)):
                # Excel keeps 15 digits of a number.
                if isinstance(cell, str) or (isinstance(cell, int) and abs(cell) >= 10**15):
                    sheet.write_string(number, index, str(cell), None if number else bold)
                elif cell is not None:
                    sheet.write_number(number, index, cell)
    return buffer.getvalue()


TEXT_FORMATS: dict[str, Callable[[Answer], str]] = {
    "table": lambda answer: aligned(answer.result),
    "csv": lambda answer: delimited(answer.result),
    "json": lambda answer: as_json(answer.to_dict()),
    "markdown": lambda answer: markdown(answer.result),
}
_BY_SUFFIX = {".txt": "table", ".csv": "csv", ".json": "json", ".md": "markdown"}


def file_content(answer: Answer, suffix: str, text_format: str | None = None) -> bytes:
    if suffix == ".xlsx":
        return workbook(answer.result)
    if suffix == ".tsv":
        return delimited(answer.result, "\t").encode()
    if chosen := text_format or _BY_SUFFIX.get(suffix):
        return TEXT_FORMATS[chosen](answer).encode()
    raise MultiTabError("Name the output .csv, .tsv, .json, .md, .txt or .xlsx, or pass --format.")


def write_whole(path: Path, content: bytes) -> None:
    """An existing file is replaced only once the new one is complete."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)
            return
        target = path.resolve()
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".multitab-") as scratch:
            draft = Path(scratch, target.name)
            draft.write_bytes(content)
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
    except OSError as error:
        raise MultiTabError(f"Cannot write {path}: {error.strerror}.") from error
