"""Values as native syntax."""

import json
import re
from typing import Any

_SPECIAL = re.compile(r'["\\\x00-\x1f\x7f]|[$%]\{')
_SHORT = {"\n": "\\n", "\r": "\\r", "\t": "\\t", '"': '\\"', "\\": "\\\\", "${": "$${", "%{": "%%{"}


def escape(text: str) -> str:
    """Text as it is written between quotes."""
    return _SPECIAL.sub(lambda match: _SHORT.get(match[0]) or f"\\u{ord(match[0]):04x}", text)


def quote(text: str) -> str:
    return f'"{escape(text)}"'


def literal(value: Any) -> str:
    """A JSON value, on one line."""
    if isinstance(value, str):
        return quote(value)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{quote(str(key))} = {literal(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(literal, value)) + "]"
    return json.dumps(value)
