"""The parent of an agent's program. It ends the program and all that it started as soon as its own input closes."""

from pathlib import Path
from typing import Any

import psutil

from ..channel import serve
from ..records.codec import Json
from .programs import end_tree, run_program


def main() -> None:
    def handle(_: str, given: Json) -> Any:
        return run_program(
            given["command"], Path(given["folder"]), given["environment"], given["seconds"], keep_output=True
        )

    def hang_up() -> None:
        for child in psutil.Process().children():
            end_tree(child.pid)

    serve(handle, hang_up)
