"""python-hcl2's grammar, compiled once per user."""

import hashlib
import io
import sys
import threading
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import lark
from platformdirs import user_cache_path

from ..files import write_whole

_AMENDMENTS = """
%override body : (NL_OR_COMMENT | attribute | block)*
%override !unary_op : (MINUS | NOT) unary_expr
"""
_compiling = threading.Lock()


def parser() -> lark.Lark:
    with _compiling:
        return _load()


@cache
def _load() -> lark.Lark:
    # Importing hcl2 is slow, and its own parser would keep a cache in site-packages.
    package = find_spec("hcl2")
    if not package or not package.origin:
        raise ModuleNotFoundError("python-hcl2 is not installed")
    grammar = Path(package.origin).with_name("hcl2.lark").read_text("utf-8")
    # Masked code has newlines only between arguments. Without the others it compiles ten times as fast.
    grammar = grammar.replace("new_line_or_comment?", "") + _AMENDMENTS
    key = hashlib.sha256(f"{grammar}{lark.__version__}{sys.version}".encode()).hexdigest()[:16]
    path = user_cache_path("iacgrade") / f"hcl-{key}.lark"
    with suppress(Exception), path.open("rb") as stream:  # A damaged file can raise anything; it is made again.
        return lark.Lark.load(stream)
    compiled = lark.Lark(grammar, parser="lalr", start=["start", "expression"], maybe_placeholders=False)
    saved = io.BytesIO()
    compiled.save(saved)
    with suppress(OSError):
        write_whole(path, saved.getvalue())
    return compiled
