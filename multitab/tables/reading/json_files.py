"""JSON and JSON Lines. Nested objects become columns named `outer_inner`."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from multitab.errors import SourceError
from multitab.tables.reading.cells import written_cell
from multitab.tables.reading.layout import Grid, RawRow
from multitab.tables.reading.options import ReadOptions
from multitab.tables.reading.text_files import encoding_of, open_text
from multitab.tables.schema import unique_names


def json_grids(path: Path, source: str, options: ReadOptions, *, by_line: bool) -> dict[str, Grid]:
    """One table, or one for each list of records in an object."""
    encoding = encoding_of(path, options)

    def lines() -> Iterator[Any]:
        with open_text(path, encoding, source) as file:
            for number, line in enumerate(file, 1):
                if line.strip():
                    yield _parse(line, source, number)

    with open_text(path, encoding, source) as file:
        is_list = file.read(100).lstrip().startswith("[")
    if by_line and not is_list:
        return {"": _grid(lines, source)}
    with open_text(path, encoding, source) as file:
        text = file.read()
    try:
        document = _parse(text, source)
    except SourceError as error:
        if "Extra data" not in str(error):
            raise
        return {"": _grid(lines, source)}
    return {name: _grid(rows.__iter__, source) for name, rows in _tables(document, source).items()}


def _parse(text: str, source: str, line: int | None = None) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise SourceError(
            f"{source}, line {line or error.lineno}, is not JSON: {error.msg}."
        ) from error
    except (RecursionError, ValueError) as error:
        raise SourceError(f"{source} is nested too deeply, or holds too long a number.") from error


def _tables(document: Any, source: str) -> dict[str, list[Any]]:
    if isinstance(document, list):
        if document and all(isinstance(row, list) for row in document):
            return {"": _records(document[0], document[1:])}
        return {"": document}
    if not isinstance(document, dict) or not document:
        raise SourceError(f"{source} holds no table. Give a list of objects.")
    if isinstance(document.get("columns"), list):
        for key in ("data", "rows"):
            if isinstance(document.get(key), list):
                return {"": _records(document["columns"], document[key])}
    values = list(document.values())
    lists = {
        k: v for k, v in document.items() if isinstance(v, list) and v and isinstance(v[0], dict)
    }
    if lists:
        return lists
    if all(isinstance(value, list) for value in values) and len(set(map(len, values))) == 1:
        return {"": _records(list(document), zip(*values, strict=True))}
    if all(isinstance(value, dict) for value in values):
        if all(key.isdecimal() for value in values for key in value):  # pandas' default layout
            labels = dict.fromkeys(key for value in values for key in value)
            return {
                "": [{name: document[name].get(label) for name in document} for label in labels]
            }
        return {"": [{"key": key, **value} for key, value in document.items()]}
    return {"": [document]}


def _records(header: list[Any], rows: Iterable[Any]) -> list[Any]:
    names = unique_names(map(str, header), "column")
    try:
        return [dict(zip(names, row, strict=True)) for row in rows]
    except (ValueError, TypeError) as error:
        raise SourceError("The JSON's rows do not all match its header.") from error


def _flat(value: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _flat(inner, (*path, key))
    else:
        yield path or ("value",), value


def _grid(records: Callable[[], Iterator[Any]], source: str) -> Grid:
    paths = list(dict.fromkeys(path for record in records() for path, _ in _flat(record)))

    def rows() -> Iterator[RawRow]:
        yield ["_".join(path) for path in paths]
        for record in records():
            values = dict(_flat(record))
            yield [written_cell(values.get(path)) for path in paths]

    return Grid(source, rows, ["JSON"], is_bare=True)
