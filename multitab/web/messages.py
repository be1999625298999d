"""The API's requests and responses, as OpenAPI describes them."""

from __future__ import annotations

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from multitab.answer import Mode

Value = None | int | float | str


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Query(Request):
    query: str = Field(min_length=1, description="A question in English, or a SELECT.")


class Ask(Query):
    mode: Mode = "execute"
    offset: int = Field(0, ge=0, description="Rows to skip.")
    limit: int | None = Field(None, ge=1, description="The most rows to return.")


class Download(Query):
    format: Literal["csv", "xlsx", "json", "md"] = "csv"


class Example(Request):
    question: str = Field(min_length=1)
    sql: str = Field(min_length=1)


class Alternative(BaseModel):
    sql: str
    confidence: float


class Answered(BaseModel):
    columns: list[str]
    rows: list[list[Value]]
    sql: str | None
    mode: Mode
    confidence: float
    verified: bool | None
    notes: list[str]
    alternatives: list[Alternative]


class Marked(BaseModel):
    name: str
    columns: list[str]
    rows: list[list[Value]]
    marked: list[tuple[int, int]] = Field(description="Cells, as [row, column].")


class Comparison(BaseModel):
    generated: Marked = Field(description="The model's table; marked cells differ from SQLite's.")
    executed: Marked = Field(description="SQLite's table; marked cells differ from the model's.")
    verified: bool
    evidence: list[Marked] = Field(description="Source tables; marked cells are behind the answer.")


class Refusal(BaseModel):
    detail: str
