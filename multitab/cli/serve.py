"""`multitab serve`"""

from __future__ import annotations

import socket
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

import click

from multitab.cli import options, terminal
from multitab.errors import MultiTabError

if TYPE_CHECKING:
    from multitab.predictor import MultiTab


@click.command()
@click.argument("sources", metavar="[SOURCE...]", nargs=-1)
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="0 takes any free port.")
@click.option("--host", default="127.0.0.1", help="Any address but loopback needs --token.")
@click.option("--token", envvar="MULTITAB_TOKEN", help="The secret that requests must carry.")
@click.option(
    "--max-upload-mb", type=click.IntRange(1), default=200, help="For all uploads together."
)
@click.option(
    "--max-queue", type=click.IntRange(1), default=32, help="Requests running or waiting."
)
@click.option(
    "--examples",
    type=click.Path(dir_okay=False, path_type=Path),
    default="multitab-examples.csv",
    help="The file to which saved examples are added.",
)
@options.model_options
@options.reading_options
def serve(
    sources: tuple[str, ...],
    port: int,
    host: str,
    token: str | None,
    max_upload_mb: int,
    max_queue: int,
    examples: Path,
    model: MultiTab,
    reading: dict[str, Any],
) -> None:
    """Serve a web page and an HTTP API for asking questions."""
    import uvicorn

    from multitab.web.api import create_app
    from multitab.web.guard import Policy, is_loopback
    from multitab.web.workspace import Workspace

    if not token and not is_loopback(host):
        raise MultiTabError(
            f"Other machines could reach {host}. Pass --token, or set MULTITAB_TOKEN."
        )
    if "-" in sources:
        raise MultiTabError("The server reads files, not standard input.")
    workspace = Workspace(sources, reading, examples, max_upload_mb)
    app = create_app(model, workspace, Policy(token, max_queue))
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise MultiTabError(
            f"Cannot listen on {host}:{port}: {error}. Try another --port."
        ) from error
    address = f"[{host}]" if ":" in host else host
    secret = f"#token={quote(token)}" if token else ""
    terminal.tell(f"Open http://{address}:{listener.getsockname()[1]}/{secret}  (Ctrl-C stops it)")
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
