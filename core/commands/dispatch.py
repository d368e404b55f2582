"""The installed `iacgrade COMMAND`."""

import ast
import sys
from pathlib import Path
from typing import Any

from .. import __version__
from ..terminal import note, say
from .frame import Exit, main

COMMANDS = (
    *("init", "evaluate", "resume", "grade", "report", "doctor", "mock"),
    *("create_case_set", "save_env", "save_cases", "check_cases", "import_cases", "emulate"),
)


def dispatch(factory: Any) -> int:
    first, *rest = sys.argv[1:] or ["--help"]
    if (command := first.removesuffix(".py").replace("-", "_")) in COMMANDS:
        return main(command, None, factory, rest)
    if first in ("--version", "--help", "-h"):
        say(f"iacgrade {__version__}" if first == "--version" else _usage())
        return Exit.DONE
    note(f'unknown command "{first}"\n\n{_usage()}')
    return Exit.BAD_INPUT


def _usage() -> str:
    lines = []
    for command in COMMANDS:
        about = ast.get_docstring(ast.parse(Path(__file__).with_name(f"{command}.py").read_bytes())) or ""
        lines.append(f"  {command:<17}{about.splitlines()[0].partition('. ')[0].partition(': ')[0].rstrip('.')}")
    return "\n".join(["usage: iacgrade COMMAND [--help]", "", *lines, "", "example:", "  iacgrade evaluate demo"])
