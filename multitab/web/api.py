"""The HTTP API: a thin layer over the library."""

from __future__ import annotations

import asyncio
import mimetypes
import shutil
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal, TypeVar

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from multitab.errors import LimitError, MultiTabError, QueryError
from multitab.export import as_json, file_content
from multitab.predictor import MultiTab
from multitab.sql.execution import check
from multitab.tables.description import describe
from multitab.web import messages
from multitab.web.comparison import compare
from multitab.web.guard import Guard, Policy
from multitab.web.workspace import Workspace

Result = TypeVar("Result")
_STATIC = Path(__file__).with_name("static")
_WORKERS = 8


def create_app(model: MultiTab, workspace: Workspace, policy: Policy) -> FastAPI:
    # Lasting threads, since each keeps its own connection and value index.
    workers = ThreadPoolExecutor(_WORKERS)

    async def in_worker(work: Callable[[], Result]) -> Result:
        return await asyncio.wrap_future(workers.submit(work))

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        workers.shutdown(cancel_futures=True)
        workspace.close()

    app = FastAPI(
        title="multitab",
        version=version("multitab"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        responses={status: {"model": messages.Refusal} for status in (400, 422)},
        exception_handlers={MultiTabError: _refusal, RequestValidationError: _invalid},
    )
    app.add_middleware(Guard, policy=policy)

    def tables_json() -> Response:
        found = (
            describe(workspace.opened) if workspace.opened else {"tables": [], "foreign_keys": []}
        )
        return _json({**found, "uploads": list(workspace.uploads)})

    @app.post("/api/ask", response_model=messages.Answered)
    async def ask(request: messages.Ask) -> Response:
        """Answer a query. The X-Row-Count header gives the size of the whole answer."""

        def work() -> Response:
            answer = model.predict(request.query, workspace.database, request.mode)
            rows = answer.result.rows
            page = replace(answer.result, rows=rows[request.offset :][: request.limit])
            return _json(replace(answer, result=page).to_dict(), {"X-Row-Count": str(len(rows))})

        return await in_worker(work)

    @app.post("/api/compare")
    async def compare_modes(request: messages.Query) -> messages.Comparison:
        """The table that the model generates for a query, beside the one that SQLite computes."""
        return await in_worker(lambda: compare(model, request.query, workspace.database))

    @app.post("/api/download", response_class=Response)
    async def download(request: messages.Download) -> Response:
        """The whole answer to a query, as a file."""
        name = f"answer.{request.format}"
        content = await in_worker(
            lambda: file_content(
                model.predict(request.query, workspace.database), Path(name).suffix
            )
        )
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return Response(content, headers=headers, media_type=mimetypes.guess_type(name)[0])

    @app.post("/api/examples")
    async def save_example(example: messages.Example) -> dict[str, str]:
        """Keep a question and its SQL, for `multitab-train tune --examples`."""

        def work() -> str:
            if not example.question.strip():
                raise QueryError("The question is empty.")
            check(workspace.database, example.sql, model.limits)
            return workspace.save_example(example.question, example.sql)

        return {"file": await in_worker(work)}

    @app.get("/api/tables")
    async def tables() -> Response:
        """What `multitab describe --format json` prints, and the names of the uploads."""
        return await in_worker(tables_json)

    @app.put("/api/files/{name}")
    async def upload(
        name: str,
        request: Request,
        dates: Literal["dmy", "mdy"] | None = None,
        decimal: Literal[".", ","] | None = None,
    ) -> Response:
        """Add the request's body as a file. Returns the tables."""
        path = workspace.place_for(name)
        try:
            workspace.check_room(int(request.headers.get("content-length", 0)))
            with path.open("wb") as file:
                async for chunk in request.stream():
                    workspace.check_room(len(chunk))
                    file.write(chunk)
            await in_worker(lambda: workspace.add(path, dates=dates, decimal=decimal))
        except BaseException:
            shutil.rmtree(path.parents[1])
            raise
        return await in_worker(tables_json)

    @app.delete("/api/files/{name}")
    async def remove(name: str) -> Response:
        """Remove an upload. Returns the tables."""
        await in_worker(lambda: workspace.remove(name))
        return await in_worker(tables_json)

    @app.get("/docs", include_in_schema=False)
    async def docs() -> FileResponse:
        return FileResponse(_STATIC / "docs.html")

    app.mount("/", StaticFiles(directory=_STATIC, html=True))
    return app


def _json(value: object, headers: dict[str, str] | None = None) -> Response:
    return Response(as_json(value), headers=headers, media_type="application/json")


async def _refusal(request: Request, error: Any) -> Response:
    status = 413 if isinstance(error, LimitError) and request.method == "PUT" else 400
    return JSONResponse({"detail": _encodable(str(error))}, status)


async def _invalid(_: Request, error: Any) -> Response:
    causes = (f"{'.'.join(map(str, cause['loc']))}: {cause['msg']}" for cause in error.errors())
    return JSONResponse({"detail": _encodable("; ".join(causes))}, 422)


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
