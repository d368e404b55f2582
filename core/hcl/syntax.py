"""The reader's front door. Results are shared between callers, who must not change them."""

from functools import lru_cache

from .blocks import Attribute, Block
from .json_syntax import read_json_file
from .native import read_expression, read_file
from .source import Source, Unreadable

__all__ = ["Attribute", "Block", "Unreadable", "is_json", "parse", "parse_expression", "parse_template"]


def is_json(name: str) -> bool:
    return name.endswith(".json")


@lru_cache(maxsize=512)
def parse(name: str, text: str) -> Block:
    """A code or variable file, as a block with no type."""
    return (read_json_file if is_json(name) else read_file)(Source(name, text))


def parse_expression(text: str, file: str = "") -> Attribute:
    return read_expression(Source(file, text + "\n"))


@lru_cache(maxsize=64)
def parse_template(name: str, text: str) -> Attribute:
    """What `templatefile` renders. Spans are one further than in `text`."""
    return read_expression(Source(name, f'"{text}"'), bare_template=True)
