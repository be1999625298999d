import os
import re
import subprocess
from contextlib import contextmanager

import pytest


@pytest.fixture(scope="session")
def serve(scripts, tmp_path_factory):
    """Runs `multitab serve` on loopback. Gives its address and its folder."""

    @contextmanager
    def serving(*arguments):
        folder = tmp_path_factory.mktemp("server")
        with subprocess.Popen(
            [scripts / "multitab", "serve", "--port", "0", *arguments],
            cwd=folder,
            env={**os.environ, "TMPDIR": str(folder)},
            stderr=subprocess.PIPE,
            text=True,
        ) as server:
            try:
                yield re.search(r"http://[\d.:]+", server.stderr.readline())[0], folder
            finally:
                server.terminate()
                complaints = server.communicate()[1]
        assert "Traceback" not in complaints, complaints

    return serving


@pytest.fixture(scope="session")
def server(serve, shop):
    with serve(shop, "--max-seconds", "3", "--max-upload-mb", "1") as running:
        yield running
